from cast import RUN
from learning_poses import NEARLY_TRAINED, Findings, Gallery
from manim import (
    RIGHT,
    Animation,
    FadeIn,
    FadeOut,
    ReplacementTransform,
    Restore,
    TransformFromCopy,
    VGroup,
    VMobject,
    linear,
    smooth,
)
from props import EARLY, LATE

from cuecast import NarratedScene
from cuecast.visuals import THEME, Drive


class Features(NarratedScene):
    """What the hidden neurons have come to look for."""

    opens_on = "edges"
    title = "What it learned"

    def construct(self) -> None:
        end = Findings()
        self.finish_training(end)
        undimming = self.pick_out(end)
        self.play(
            FadeIn(*end.digits),
            TransformFromCopy(end.picks, end.overlays),
            FadeIn(end.effects, rate_func=LATE),
            at="digits",
            run_time=0.9,
        )
        self.play(*undimming, run_time=0.4)
        self.replay_training(end)
        self.play(
            Drive(VGroup(*end.digits, end.overlays), end.show_match, 0, end.LAST_MATCH, rate_func=linear),
            run_time=1.2,
        )

    def finish_training(self, end: Findings) -> None:
        gallery = Gallery(NEARLY_TRAINED)
        self.add(gallery)
        self.play(Drive(gallery, gallery.set_progress, NEARLY_TRAINED, 1, rate_func=linear), run_time=1)
        self.play(
            FadeOut(gallery.notes, rate_func=EARLY),
            ReplacementTransform(gallery.tiles, end.tiles),
            FadeIn(end.step, rate_func=LATE),
            run_time=0.8,
        )

    def pick_out(self, end: Findings) -> tuple[Animation, ...]:
        """Each named picture flies out as the others dim. Returns what puts the gallery back."""
        others = VGroup(tile for neuron, tile in enumerate(end.tiles) if neuron not in end.NEURONS)
        others.save_state()
        marks = VGroup()
        for word, neuron, pick, name in zip(
            ("edges", "loops", "strokes"), end.NEURONS, end.picks, end.names, strict=True
        ):
            _, frame = tile = end.tiles[neuron]
            marks.add(mark := frame.copy().set_stroke(THEME.highlight, 4))
            naming = FadeIn(name, shift=0.2 * RIGHT, rate_func=LATE)
            self.play(
                others.animate.fade(0.3), FadeIn(mark), self.fly(tile, pick), naming, at=word, run_time=0.7
            )
        return Restore(others), FadeOut(marks)

    def fly(self, tile: VMobject, pick: VMobject) -> Drive:
        """`pick` leaves `tile`, and reaches its row before it crosses, so that it clears the rows above."""
        start, way, height = tile.get_center(), pick.get_center() - tile.get_center(), pick.height
        _, frame = pick
        # The pictures are see-through, and would mingle with those that they pass.
        card = VGroup(frame.copy().paint(fill=THEME.background, width=0), pick)

        def show(time: float) -> None:
            across, down = smooth(time), smooth(min(2 * time, 1))
            card.scale_to_fit_height(tile.height + across * (height - tile.height))
            card.move_to(start + way * (across, down, 0))

        show(0)
        return Drive(card, show, rate_func=linear)

    def replay_training(self, end: Findings) -> None:
        def show(progress: float) -> None:
            end.tiles.set_weights(RUN.network(progress).weights[0])
            end.step.set_value(RUN.step(progress))

        replayed = VGroup(end.tiles, end.step)
        self.play(Drive(replayed, show, 1, 0), at="programmed", run_time=0.7)
        self.play(Drive(replayed, show, 0, 1), at="learned", until="data")
