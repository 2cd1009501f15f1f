from cast import RUN
from learning_poses import NEARLY_TRAINED, Findings, Gallery
from manim import UP, FadeIn, FadeOut, ReplacementTransform, Restore, TransformFromCopy, VGroup, linear
from props import EARLY

from cuecast import NarratedScene
from cuecast.visuals import THEME, Drive


class Features(NarratedScene):
    """What the hidden neurons have come to look for."""

    opens_on = "edges"
    title = "What it learned"

    def construct(self) -> None:
        gallery, end = Gallery(NEARLY_TRAINED), Findings()
        self.add(gallery)
        self.play(Drive(gallery, gallery.set_progress, NEARLY_TRAINED, 1, rate_func=linear), run_time=1)
        self.play(
            FadeOut(gallery.notes, rate_func=EARLY),
            ReplacementTransform(gallery.tiles, end.tiles),
            run_time=0.8,
        )

        marks = VGroup(end.tiles[neuron][1].copy().set_stroke(THEME.highlight, 4) for neuron in end.NEURONS)
        others = VGroup(tile for neuron, tile in enumerate(end.tiles) if neuron not in end.NEURONS)
        others.save_state()
        for n, word in enumerate(("edges", "loops", "strokes")):
            flight = TransformFromCopy(end.tiles[end.NEURONS[n]], end.picks[n], path_arc=-n)
            naming = FadeIn(end.names[n], shift=0.2 * UP)
            dimming = others.animate.fade(0.3)
            self.play(dimming, FadeIn(marks[n]), flight, naming, at=word, run_time=0.7)
        self.play(FadeIn(*end.digits), TransformFromCopy(end.picks, end.overlays), at="digits")

        def replay(progress: float) -> None:
            end.tiles.set_weights(RUN.network(progress).weights[0])

        self.play(Restore(others), FadeOut(marks), run_time=0.4)
        self.play(Drive(end.tiles, replay, 1, 0), at="programmed", run_time=0.7)
        self.play(Drive(end.tiles, replay, 0, 1), at="learned", until="data")
        self.play(
            Drive(VGroup(*end.digits, end.overlays), end.show_match, 0, end.LAST_MATCH, rate_func=linear),
            run_time=1.2,
        )
