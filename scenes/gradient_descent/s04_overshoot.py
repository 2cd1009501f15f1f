from costs import BOLD, START, bowl_walk
from manim import DOWN, LEFT, RIGHT, UP, Circumscribe, FadeIn, FadeOut, Indicate, LaggedStart
from panels import Row, Working, first_move, short, step_count
from poses import CRAWL_STEPS, Desk, after_crawl, bowl_view, verdict
from quiz import DIVERGENCE, OVERSHOOT, Quizzing

from cuecast.visuals import THEME, Label


class Overshoot(Quizzing):
    """Too large a step size lands higher than it started, and higher again each time."""

    opens_on = "be bold"
    title = "Too large a step"

    def construct(self) -> None:
        desk = after_crawl()
        self.turn_up(desk)
        self.ask(OVERSHOOT, at="Where does", until="land", instead_of=desk.panel, hint=True)
        self.answer(at="On minus")
        rows = [self.leap(desk), self.swing(desk, 1), self.swing(desk, 2)]
        self.ask(DIVERGENCE, at="Why is", until="happening", instead_of=desk.panel)
        self.answer(at="The step size")
        self.blame_the_slopes(desk, rows)

    def turn_up(self, desk: Desk) -> None:
        taken = step_count(CRAWL_STEPS)
        self.add(desk, taken)
        self.play(FadeOut(desk.rows, taken), at="be bold", run_time=0.6)
        desk.panel.remove(desk.rows)
        self.play(desk.ball.restart(START), at="Go back")
        self.play(desk.knob.go_to(BOLD), at="turn the", until="to 2")
        desk.ball.set_path(bowl_walk(BOLD, 4))

    def blame_the_slopes(self, desk: Desk, rows: list[Row]) -> None:
        self.put_card_away(at="Each overshoot", bring_back=desk.panel)
        slopes = (Indicate(row.slope, 1.4, THEME.text) for row in rows)
        self.play(LaggedStart(*slopes, lag_ratio=0.4), at="lands on", run_time=1.6)
        self.swing(desk, 3, at="making")
        self.play(FadeIn(verdict("diverges"), shift=0.2 * UP), at="walk diverges", run_time=0.7)

    def leap(self, desk: Desk) -> Row:
        ball, curve = desk.ball, desk.curve
        row = Working.row(ball, BOLD, 0)
        self.put_card_away(at="Two times", bring_back=desk.panel.add(row))
        self.play(Circumscribe(row.move, color=THEME.text, fade_out=True), run_time=1)
        self.play(ball.aim(), curve.zoom_to(*bowl_view(18)), at="we shoot", run_time=1.2)
        move = first_move(ball, BOLD).next_to(curve.axes.point(0, ball.cost), UP, 0.25).shift(0.15 * LEFT)
        self.play(ball.leap(), run_time=1.4)
        self.play(FadeIn(move, shift=0.2 * UP), run_time=0.5)
        low, high = (Label(short(cost), 48, THEME.cost) for cost in curve.heights(ball.path[:2]))
        low.next_to(curve.point(ball.path[0]), RIGHT, 0.35)
        high.next_to(ball.dot, RIGHT, 0.25)
        self.play(FadeIn(low, shift=0.2 * LEFT), at="from 25", run_time=0.6)
        self.play(FadeIn(high, target_position=low), at="to 225", run_time=1)
        self.play(FadeOut(low, high, move), at="Carry", run_time=0.3)
        return row

    def swing(self, desk: Desk, number: int, at: str | None = None) -> Row:
        """Take a step, and draw back far enough to see where it lands."""
        row = Working.row(desk.ball, BOLD, number)
        view = bowl_view(1.2 * abs(desk.ball.path[number + 1]))
        self.play(
            FadeIn(row, shift=0.2 * DOWN), desk.curve.zoom_to(*view), desk.ball.aim(), at=at, run_time=1.2
        )
        self.play(desk.ball.leap(), run_time=1)
        self.add(desk.panel.add(row))
        return row
