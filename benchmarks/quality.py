"""`python -m quality FILE SCENE OURS.mp4 STOCK.mp4`: each video's PSNR against its own lossless frames."""

import sys
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np

from cuecast.drawing.clock import Clock
from cuecast.drawing.painter import paint
from cuecast.drawing.stage import load_scenes
from cuecast.timing.script import SceneScript

EVERY = 13


class Sampler:
    """Draws every thirteenth frame with both cameras."""

    def __init__(self):
        self.ours, self.stock = {}, {}

    def beat_starts(self):
        pass

    def watch(self, clock, frames):
        if numbers := [number for number in frames if number % EVERY == 0]:
            self.ours |= dict.fromkeys(numbers, paint(clock.picture())[..., :3])
            self.stock |= dict.fromkeys(numbers, clock.stock_pixels()[..., :3].copy())


def psnr(video, lossless):
    with av.open(video) as container:
        decoded = ((n, frame) for n, frame in enumerate(container.decode(video=0)) if n in lossless)
        errors = [
            np.mean((f.to_ndarray(format="rgb24").astype(np.float32) - lossless[n]) ** 2) for n, f in decoded
        ]
    return 10 * np.log10(255**2 / np.mean(errors))


if __name__ == "__main__":
    file, name, ours, stock = sys.argv[1:]
    with TemporaryDirectory() as scratch:
        stage = load_scenes(Path(file), (1920, 1080), Fraction(60), Path(scratch))
        scene = stage.build(next(kind for kind in stage.scenes if kind.__name__ == name))
        Clock(scene, Fraction(60), sampler := Sampler(), str).run(SceneScript(name))
    print(psnr(ours, sampler.ours), psnr(stock, sampler.stock))
