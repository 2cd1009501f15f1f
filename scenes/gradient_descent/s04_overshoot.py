from costs import BOLD, START, bowl_walk
from manim import DOWN, LEFT, RIGHT, UP, Circumscribe, FadeIn, FadeOut, Indicate, LaggedStart
from panels import Working, short, step_count
from poses import CRAWL_STEPS, Desk, after_crawl, bowl_view, verdict
from quiz import DIVERGENCE, OVERSHOOT, RULE, Quizzing

from cuecast.visuals import THEME, Label


class Overshoot(Quizzing):
    """Too large a step size lands higher than it started, and higher again each time."""

    opens_on = "be bold"
    title = "Too large a step"

    def construct(self) -> None:
        desk, taken = after_crawl(), step_count(CRAWL_STEPS)
        self.add(desk, taken)
        self.play(FadeOut(desk.rows, taken), at="be bold", run_time=0.6)
        desk.panel.remove(desk.rows)
        self.play(desk.ball.restart(START), at="Go back")
        self.play(desk.knob.go_to(BOLD), at="turn the", until="to 2")
        desk.ball.set_path(bowl_walk(BOLD, 4))
        self.ask(OVERSHOOT, at="Where does", until="land", instead_of=desk.panel, hint=RULE)
        self.answer(at="On minus")
        self.leap(desk)

        self.swing(desk, 1)
        self.swing(desk, 2)
        self.ask(DIVERGENCE, at="Why is", until="happening", instead_of=desk.panel)
        self.answer(at="The step size")
        self.put_card_away(at="Each overshoot", bring_back=desk.panel)
        slopes = (Indicate(row[4], 1.6, row[4][0].get_color()) for row in desk.panel[-3:])
        self.play(LaggedStart(*slopes, lag_ratio=0.4), at="lands on", run_time=1.6)
        self.swing(desk, 3, at="making")
        self.play(FadeIn(verdict("diverges"), shift=0.2 * UP), at="walk diverges", run_time=0.7)

    def leap(self, desk: Desk) -> None:
        ball, curve = desk.ball, desk.curve
        row = Working.row(ball, BOLD, 0)
        self.put_card_away(at="Two times", bring_back=desk.panel.add(row))
        self.play(Circumscribe(row[2:5], color=THEME.text, fade_out=True), run_time=1)
        self.play(ball.aim(), curve.zoom_to(*bowl_view(18)), at="we shoot", run_time=1.2)
        self.play(ball.leap(), run_time=1.4)
        low, high = (Label(short(cost), 48, THEME.cost) for cost in curve.heights(ball.path[:2]))
        low.next_to(curve.point(ball.path[0]), RIGHT, 0.35)
        high.next_to(ball.dot, RIGHT, 0.25)
        self.play(FadeIn(low, shift=0.2 * LEFT), at="from 25", run_time=0.6)
        self.play(FadeIn(high, target_position=low), at="to 225", run_time=1)
        self.play(FadeOut(low, high), at="Carry", run_time=0.3)

    def swing(self, desk: Desk, number: int, at: str | None = None) -> None:
        """Take a step, and draw back far enough to see where it lands."""
        row = Working.row(desk.ball, BOLD, number)
        view = bowl_view(1.2 * abs(desk.ball.path[number + 1]))
        self.play(
            FadeIn(row, shift=0.2 * DOWN), desk.curve.zoom_to(*view), desk.ball.aim(), at=at, run_time=1.2
        )
        self.play(desk.ball.leap(), run_time=1)
        self.add(desk.panel.add(row))
