from board import Board
from cast import RUN, UNSEEN, UNTRAINED
from learning_poses import TRIED, scorecard, weights_note
from manim import DOWN, FadeIn, FadeOut, Indicate, VGroup, linear

from cuecast import NarratedScene
from cuecast.ml import Network
from cuecast.visuals import Drive


class Untrained(NarratedScene):
    """With random weights, every digit gets the same wrong answer."""

    opens_on = "random"
    title = "Before training"

    def construct(self) -> None:
        board = Board()
        net, verdict = board.net, (board.winner(), board.answer())
        self.add(board, board.titles, *verdict)

        rewind = Drive(net, lambda progress: net.set_weights(RUN.network(progress).weights), 1, 0)
        self.play(FadeOut(*verdict), board.darken(1, 1), run_time=0.4)
        self.play(rewind, until="weights")
        note = weights_note("random\nweights")
        self.play(self.shuffle(board), FadeIn(note, shift=0.2 * DOWN, run_time=0.5), at="random")

        board.network = UNTRAINED
        self.play(net.feed(board.activations), until="guess")
        answer = board.answer()
        self.play(FadeIn(board.winner(), scale=3), FadeIn(answer, scale=0.7), at="noise", run_time=0.5)
        self.try_digits(board, answer)

    def try_digits(self, board: Board, answer: VGroup) -> None:
        """The answer swells for each digit: it is given anew, though it never changes."""
        _, guess = answer
        for word, digit, entry in zip(("three", "seven", "four"), TRIED, scorecard(), strict=True):
            board.digit = digit
            lights = (board.net.light(layer, values) for layer, values in enumerate(board.activations))
            swap = board.image.change_to(UNSEEN.images(digit))
            again = Indicate(guess, 1.3, board.verdict_colour)
            self.play(swap, *lights, again, FadeIn(entry, shift=0.3 * DOWN), at=word, run_time=0.4)

    def shuffle(self, board: Board) -> Drive:
        """Run through other draws of the dice, and come back to the one that training starts from."""
        others = (Network.random(UNTRAINED.sizes, seed, first_scale=0.05) for seed in range(10, 14))
        draws = [network.parameters for network in (UNTRAINED, *others, UNTRAINED)]

        def show(position: float) -> None:
            before = min(int(position), len(draws) - 2)
            blend = draws[before] + (position - before) * (draws[before + 1] - draws[before])
            board.net.set_weights(Network(UNTRAINED.sizes, blend).weights)

        return Drive(board.net, show, 0, len(draws) - 1, rate_func=linear, run_time=1.2)
