from costs import START, TINY, bowl_walk
from manim import Circumscribe, FadeOut, Indicate, VGroup
from panels import Working
from poses import CRAWL_STEPS, after_three_steps, bowl_formulas
from quiz import CRAWL, Quizzing

from cuecast.visuals import THEME


class Crawl(Quizzing):
    """A tiny step size wastes a steep slope."""

    opens_on = "another run"
    title = "Too small a step"

    def construct(self) -> None:
        desk = after_three_steps()
        ball, formulas = desk.ball, bowl_formulas()
        self.add(desk, formulas)
        self.play(ball.restart(START), FadeOut(desk.knob, desk.working, desk.rows, formulas), run_time=1.2)
        self.play(ball.set_path(bowl_walk(TINY, CRAWL_STEPS)).step(10), at="The hill", until="moves")
        self.ask(CRAWL, at="What has", until="wrong", instead_of=desk.gauges)
        self.answer(at="The step size")
        row = Working.row(ball, TINY, 0)
        desk.knob.set_value(TINY)
        self.put_card_away(at="It multiplies", bring_back=VGroup(desk.gauges, desk.knob, desk.working, row))
        self.play(
            Circumscribe(row[2], color=THEME.text, fade_out=True),
            Indicate(desk.knob.readout, color=THEME.text),
        )
        self.play(
            Indicate(row[4], 1.5, THEME.positive),
            Indicate(ball.tangent, 1.4, THEME.positive),
            at="steep slope",
        )
        self.play(Circumscribe(row[6], color=THEME.highlight, fade_out=True), at="a nudge")
        self.play(ball.step(None), at="We'll get", run_time=2.8)
