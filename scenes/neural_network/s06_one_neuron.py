from board import Board, ring
from cast import SIX, THREE, UNSEEN
from manim import DOWN, AnimationGroup, Create, FadeIn, FadeOut, ReplacementTransform, VGroup
from poses import STUDIED, OneNeuron
from props import EARLY, LATE

from cuecast import NarratedScene
from cuecast.visuals import Crowd, Grow, neuron_colour


class InsideANeuron(NarratedScene):
    """A weighted sum, plus a bias, through the sigmoid."""

    opens_on = "weighted sum"
    title = "Inside a neuron"

    def construct(self) -> None:
        end = OneNeuron()
        lit = end.sum.neuron.copy()
        end.sum.neuron.paint(fill=neuron_colour(0))
        self.single_out(end)
        self.add_up(end)
        self.squash(end, lit)
        self.play(self.look_at(end, SIX), FadeIn(end.quiet, rate_func=LATE), at="either", until="quiet")
        self.play(
            self.look_at(end, THREE), FadeIn(end.active, rate_func=LATE), at="confidently", run_time=0.9
        )

    def add_up(self, end: OneNeuron) -> None:
        working, part = end.sum, end.formula.select
        self.play(
            working.gather_terms(),
            FadeIn(part("terms"), lag_ratio=0.1),
            FadeIn(working.zero, working.axes.x_numbers, working.axes.lines, rate_func=EARLY),
            FadeIn(end.symbols, end.total_name, rate_func=EARLY),
            FadeIn(end.term_name, rate_func=LATE),
            at="weighted sum",
            until="feeding",
        )
        self.play(
            FadeIn(working.bias, part("bias"), end.bias_name, shift=0.3 * DOWN), at="bias", run_time=0.6
        )

    def squash(self, end: OneNeuron, lit: Crowd) -> None:
        working, part = end.sum, end.formula.select
        self.play(
            Create(working.curve),
            FadeIn(part("open"), part("close"), end.curve_name, end.result_name, working.axes.y_numbers),
            at="squash",
            run_time=1.1,
        )
        self.play(Grow(working.guides, spread=0.5), FadeIn(working.marker, scale=3), until="function")
        self.play(
            working.neuron.animate.become(lit), FadeIn(working.activation, part("result")), run_time=0.6
        )

    def single_out(self, end: OneNeuron) -> None:
        board = Board(lit=1)
        net = board.net
        self.add(board, board.titles)
        mark = ring(net.layers[2], STUDIED)
        self.play(FadeIn(mark, scale=2), net.light(1, board.activations[1]), run_time=0.5)
        self.play(
            FadeOut(VGroup(net, board.titles, mark), rate_func=EARLY),
            ReplacementTransform(board.image, end.image),
            *map(ReplacementTransform, board.fan_in(2, STUDIED), end.fan_in),
            at="activation",
            run_time=1.1,
        )

    def look_at(self, end: OneNeuron, digit: int) -> AnimationGroup:
        return AnimationGroup(
            end.image.change_to(UNSEEN.images(digit)), end.sum.change_inputs(end.inputs_for(digit))
        )
