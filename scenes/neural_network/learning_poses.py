"""The pictures on which one scene ends and the next begins, from the untrained network on."""

import numpy as np
from board import MARGIN
from cast import ANOTHER_THREE, FOUR, RUN, SEVEN, SIDE, TRAINED, UNSEEN, UNTRAINED
from manim import DOWN, LEFT, RIGHT, VGroup
from props import arrow, sign_key

from cuecast.ml import load_digits
from cuecast.visuals import (
    THEME,
    Crowd,
    Label,
    Landscape,
    PixelGrid,
    Raster,
    Readout,
    WeightImages,
    shaded_ball,
    translucent,
)

TRIED = (ANOTHER_THREE, SEVEN, FOUR)
FIRST_STEP = 1 / (len(RUN.steps) - 1)
NEARLY_TRAINED = 0.75
WIDE = np.array([0, -0.45, 0]), 7.4
"""The landscape's centre and side when it has the stage to itself."""
TURN, TILT = 62.0, 19.5


def scorecard() -> VGroup:
    """Each digit that the untrained network is shown, above what it says."""
    card = VGroup()
    for x, digit in zip((-6.2, -5.35, -4.5), TRIED, strict=True):
        image = PixelGrid(UNSEEN.images(digit), 0.7, lines=False).move_to((x, -1.6, 0))
        guess = Label(str(UNTRAINED.guess(UNSEEN.inputs(digit))), 52, THEME.cost, bold=True)
        card.add(VGroup(image, guess.next_to(image, DOWN, 0.18)))
    return card


def weights_note(words: str) -> Label:
    return Label(words, 40, THEME.highlight).move_to((MARGIN, 2.15, 0))


class Gauge(VGroup):
    """The untrained network's cost, as a ball on top of a pole."""

    def __init__(self) -> None:
        foot, top = np.array([-2.6, -2.2, 0]), np.array([-2.6, 2.9, 0])
        self.pole = Crowd.lines([foot], [top], stroke=THEME.cost, width=7)
        self.ball = shaded_ball(top, 0.24)
        self.zero = VGroup(
            Crowd.lines([foot + 0.5 * LEFT], [foot + 0.5 * RIGHT], stroke=THEME.truth, width=5),
            Label("0 is perfect", 44, THEME.truth).next_to(foot, RIGHT, 0.75),
        )
        self.goal = arrow(top + 0.8 * LEFT, foot + 0.8 * LEFT, THEME.highlight, 6)
        self.number = Label(f"{RUN.costs[0]:.2f}", 260, THEME.cost, bold=True).move_to((1.3, 0.4, 0))
        self.word = Label("cost", 96, THEME.cost).move_to((1.3, 2.1, 0))
        self.notes = VGroup(self.zero, self.goal, self.number, self.word)
        super().__init__(self.notes, self.pole, self.ball)


def landscape(progress: float) -> Landscape:
    """A real slice of the cost. Heights are square roots, so that the low valley keeps its shape."""
    land = Landscape(
        np.sqrt(RUN.slice_costs),
        RUN.slice_xs[[0, -1]].tolist(),
        RUN.slice_ys[[0, -1]].tolist(),
        relief=0.4,
        turn=TURN,
        tilt=TILT,
    )
    return land.place(*WIDE).set_path(RUN.path, progress)


def step_note(land: Landscape) -> Label:
    before, after = RUN.costs[:2]
    note = Label(f"one step\ncost {before:.2f} → {after:.2f}", 40, THEME.text, bold=True, align="left")
    return note.next_to(land.point(*RUN.path[1]), RIGHT, 0.55)


class Gallery(VGroup):
    """What each neuron of the first hidden layer looks for, at some `progress` of the training."""

    def __init__(self, progress: float) -> None:
        self.tiles = WeightImages(TRAINED.weights[0], (SIDE, SIDE), height=1.48).move_to((0, 0.48, 0))
        self.caption = Label(f"one picture\nfor each neuron:\nits {SIDE**2} weights", 38).move_to(
            (-5.05, 1.1, 0)
        )
        self.key = sign_key().next_to(self.caption, DOWN, 0.5)
        self.step = Readout(
            RUN.steps[-1], decimals=0, size=84, color=THEME.highlight, align="centre", bold=True
        )
        self.step.shift(np.array([5.05, 0.7, 0]) - self.step.number.get_center())
        self.unit = Label("training steps", 38, THEME.muted).move_to((5.05, -0.1, 0))
        self.notes = VGroup(self.caption, self.key, self.step, self.unit)
        super().__init__(self.tiles, self.notes)
        self.set_progress(progress)

    def set_progress(self, progress: float) -> None:
        self.tiles.set_weights(RUN.network(progress).weights[0])
        self.step.set_value(RUN.step(progress))


class Findings(VGroup):
    """Three of the learned pictures, each named, and laid over the digits that move its neuron most."""

    LAST_MATCH = 3
    NAMES = ("edge", "loop", "stroke")
    NEURONS = (6, 1, 3)
    DIGITS = (5, 0, 4)

    def __init__(self) -> None:
        self.tiles = Gallery(1).tiles.scale(0.9).move_to((-3.8, 0.7, 0))
        self.step = Readout(RUN.steps[-1], "training step", decimals=0, size=36)
        self.step.next_to(self.tiles, DOWN, 0.22)
        self.picks, self.names, self.overlays, self.effects = VGroup(), VGroup(), VGroup(), VGroup()
        self.digits: list[Raster] = []
        self._matches = [self._best(*pair) for pair in zip(self.NEURONS, self.DIGITS, strict=True)]
        rows = zip((2.55, 0.5, -1.55), self.NEURONS, self.NAMES, self._matches, strict=True)
        for y, neuron, name, matches in rows:
            pick = self.tiles[neuron].copy().scale_to_fit_height(1.9).move_to((1.85, y, 0))
            overlay = pick.copy().shift(2.05 * RIGHT)
            fires = TRAINED.activations(matches[0].ravel())[1][neuron] > 0.5
            effect = Label("neuron\nfires" if fires else "neuron\ngoes quiet", 36, align="left")
            self.picks.add(pick)
            self.names.add(Label(name, 48, THEME.highlight).next_to(pick, LEFT, 0.25))
            self.overlays.add(overlay)
            self.effects.add(effect.next_to(overlay, RIGHT, 0.25))
            self.digits.append(Raster(np.zeros((SIDE, SIDE, 4)), pick.height, smooth=True).move_to(overlay))
        self.notes = VGroup(self.step, self.picks, self.names, *self.digits, self.overlays, self.effects)
        super().__init__(self.tiles, self.notes)
        self.show_match(0)

    def show_match(self, rank: float) -> None:
        for raster, images in zip(self.digits, self._matches, strict=True):
            before, share = int(rank), np.clip(3 * (rank % 1) - 1, 0, 1)
            image = images[before] + share * (images[before + 1] - images[before])
            raster.pixels = translucent(THEME.text, 0.5 * image)

    def _best(self, neuron: int, digit: int) -> np.ndarray:
        """The examples of `digit` that move the neuron furthest, up or down."""
        examples = load_digits("train")
        some = np.flatnonzero(examples.labels == digit)[:500]
        response = examples.inputs(some) @ TRAINED.weights[0][neuron]
        strongest = np.argsort(-response * np.sign(response.mean()))
        return examples.images(some[strongest[: self.LAST_MATCH + 2]])
