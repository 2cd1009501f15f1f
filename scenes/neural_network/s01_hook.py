import numpy as np
from cast import SIDE, UNSEEN
from manim import LEFT, FadeIn, FadeOut, GrowArrow, linear
from poses import Recognised, blurred, ink
from props import EARLY

from cuecast import NarratedScene
from cuecast.visuals import STAGE_CENTRE, THEME, Drive, Label, Raster, translucent

ROWS, COLUMNS, CELL = 7, 15, 0.88


class Hook(NarratedScene):
    """Out of a wall of handwriting, one digit comes into focus and is recognised."""

    title = "Reading a digit"

    def construct(self) -> None:
        end = Recognised()
        self.sharp = end.sketch.pixels[..., 3].copy()
        self.sketch = end.sketch
        home = self.sketch.get_center()
        self.sketch.scale_to_fit_height(CELL).move_to(STAGE_CENTRE)

        wall = self.show_wall()
        doubt = Label("?", 420, THEME.muted, bold=True).move_to(end.answer)
        self.play(FadeOut(wall), Drive(self.sketch, self.approach), run_time=1.4)
        self.play(
            Drive(
                self.sketch, lambda t: self.focus(1 - t**2).move_to(STAGE_CENTRE + t * (home - STAGE_CENTRE))
            ),
            GrowArrow(end.arrow, rate_func=lambda t: max(2 * t - 1, 0)),
            FadeIn(doubt, shift=0.3 * LEFT),
            at="blurry",
            run_time=1.3,
        )
        self.play(
            FadeOut(doubt, rate_func=EARLY),
            FadeIn(end.answer, scale=0.7),
            FadeIn(end.sureness),
            at="confident",
            run_time=0.6,
        )

    def show_wall(self) -> Raster:
        images = UNSEEN.images(slice(200, 200 + ROWS * COLUMNS)).reshape(ROWS, COLUMNS, SIDE, SIDE)
        images[ROWS // 2, COLUMNS // 2] = 0
        rows, columns = np.indices((ROWS, COLUMNS))
        distance = np.hypot(rows - ROWS // 2, columns - COLUMNS // 2)[..., None, None]
        wall = ink(np.zeros((ROWS * SIDE, COLUMNS * SIDE)), ROWS * CELL).move_to(STAGE_CENTRE)

        def ripple(radius: float) -> None:
            crest = np.exp(-((radius - distance - 1) ** 2) / 2)
            brightness = (radius - distance).clip(0, 1) * (0.62 - 0.045 * distance + 0.5 * crest)
            wall.pixels = translucent(THEME.text, np.block([list(row) for row in images * brightness]))

        self.add(wall, self.sketch)
        self.play(Drive(wall, ripple, 1.5, 11, rate_func=linear), until="handwritten")
        return wall

    def approach(self, share: float) -> None:
        self.focus(share).scale_to_fit_height(CELL + share * (5.4 - CELL))

    def focus(self, blur: float) -> Raster:
        self.sketch.pixels[..., 3] = blurred(self.sharp, 11 * blur)
        return self.sketch
