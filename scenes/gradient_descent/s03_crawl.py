from costs import START, TINY, bowl_walk
from manim import Circumscribe, FadeIn, FadeOut, Indicate, VGroup, linear
from manim.utils.rate_functions import ease_in_cubic
from panels import Working, step_count
from poses import CRAWL_STEPS, Desk, after_three_steps, bowl_formulas, bowl_view
from quiz import CRAWL, Quizzing

from cuecast.visuals import THEME, Readout

FIRST_STEPS = 8
CLOSE_UP = ((4.3, 5.05), (19.2, 25.6))


class Crawl(Quizzing):
    """A tiny step size wastes a steep slope."""

    opens_on = "another run"
    title = "Too small a step"

    def construct(self) -> None:
        desk = after_three_steps()
        taken = self.creep(desk)
        self.ask(CRAWL, at="What has", until="wrong", instead_of=VGroup(desk.gauges, taken))
        self.answer(at="The step size")
        self.look_closer(desk, taken)
        self.finish_the_walk(desk, taken)

    def creep(self, desk: Desk) -> Readout:
        ball, formulas = desk.ball, bowl_formulas()
        self.add(desk, formulas)
        self.play(ball.restart(START), FadeOut(desk.knob, desk.working, desk.rows, formulas), run_time=1.2)
        ball.set_path(bowl_walk(TINY, CRAWL_STEPS))
        taken = step_count(0)
        self.play(FadeIn(taken), run_time=0.3)
        self.play(ball.step(FIRST_STEPS), taken.count_to(FIRST_STEPS, rate_func=linear), run_time=3.2)
        return taken

    def look_closer(self, desk: Desk, taken: Readout) -> None:
        ball = desk.ball
        self.play(desk.curve.zoom_to(*CLOSE_UP), run_time=1.3)
        row = Working.row(ball, TINY, 0)
        desk.knob.set_value(TINY)
        self.put_card_away(
            at="multiplies", bring_back=VGroup(desk.gauges, desk.knob, desk.working, row, taken)
        )
        self.play(Circumscribe(row.step_size, color=THEME.text, fade_out=True))
        self.play(Indicate(row.slope, 1.5, THEME.positive), at="steep hill")
        self.play(
            ball.step(2),
            taken.count_to(FIRST_STEPS + 2, rate_func=linear),
            Circumscribe(row.end, color=THEME.highlight, fade_out=True),
            at="only a",
            run_time=1.3,
        )

    def finish_the_walk(self, desk: Desk, taken: Readout) -> None:
        self.play(
            desk.ball.step(None, run_time=3.3, rate_func=ease_in_cubic),
            taken.count_to(CRAWL_STEPS, run_time=3.3, rate_func=ease_in_cubic),
            desk.curve.zoom_to(*bowl_view(6), run_time=1.3),
            at="We'll need",
        )
