"""Encodes runs of pictures as closed H.264 groups that can be joined as they are."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from cuecast.build.jobs import Format
from cuecast.drawing.picture import Bytes, Picture

Packets = list[tuple[bytes, int]]
"""Coded frames in decoding order, each with the number of the frame that it shows."""

PRESET, RATE_FACTOR, RESTING_QUANTISER = "veryfast", 26, 18
PARAMETERS = ":".join(
    [
        # Every segment has the same headers, and frames that are simple enough for `holds` to extend.
        "stitchable=1:keyint=infinite:scenecut=0:ref=1:weightp=0:b-pyramid=none",
        # A fixed pattern of frames needs no look-ahead, which would be most of x264's time.
        "bframes=4:b-adapt=0:mbtree=0:ipratio=1.7:pbratio=2:trellis=1:psy=0",
        # On drawn shapes, a finer search for motion costs much time and saves few bytes.
        "subme=1:chroma-me=0:partitions=i8x8,i4x4,p8x8",
        # Flat areas get finer steps. Without that, whatever fades out leaves a ghost on a dark ground.
        "aq-mode=1:aq-strength=0.6",
    ]
)
_BT709 = 1


def configure_h264(codec: Any, form: Format, extra: str = "") -> None:
    codec.width, codec.height, codec.pix_fmt = form.width, form.height, "yuv420p"
    codec.framerate, codec.time_base = form.fps, 1 / form.fps
    codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
    codec.color_range = 1
    codec.thread_count = 1
    codec.flags |= av.codec.context.Flags.global_header
    codec.options = {
        "preset": PRESET,
        "profile": "high",
        "crf": str(RATE_FACTOR),
        "x264-params": PARAMETERS + extra,
    }


def encode_frames(frames: Iterable[Bytes], form: Format, extra: str = "") -> tuple[bytes, Packets]:
    """The stream's headers, and the coded frames, for planar YUV frames."""
    codec: Any = av.CodecContext.create("libx264", "w")
    configure_h264(codec, form, extra)
    packets = []
    for number, planes in enumerate(frames):
        frame = av.VideoFrame.from_numpy_buffer(planes, format="yuv420p")
        frame.pts = number
        packets += codec.encode(frame)
    packets += codec.encode(None)
    return bytes(codec.extradata), [(bytes(packet), packet.pts) for packet in packets]


def encode_pictures(pictures: list[Picture], form: Format, rests: bool) -> Packets:
    """If the last picture `rests` on screen, it is worth more bits."""
    last = len(pictures) - 1
    zone = f":zones={last},{last},q={RESTING_QUANTISER}"
    return encode_frames(painted_frames(pictures, form), form, zone * rests)[1]


def painted_frames(pictures: list[Picture], form: Format) -> Iterator[Bytes]:
    """Each picture as planar YUV, in one array that is painted over where the picture changes."""
    from cuecast.drawing.painter import Painter

    width, height = form.width, form.height
    painter = Painter(width, height)
    planes = np.zeros((height * 3 // 2, width), np.uint8)
    targets = [planes[:height], *planes[height:].reshape(2, height // 2, width // 2)]
    for changed in painter.paint(pictures):
        for left, top, right, bottom in changed:
            tile = av.VideoFrame.from_numpy_buffer(painter.pixels[top:bottom, left:right], format="rgba")
            converted = _converter(right - left, bottom - top).reformat(
                tile,
                format="yuv420p",
                dst_colorspace="ITU709",
                dst_color_range="MPEG",
                interpolation="AREA",
                threads=1,
            )
            for plane, target, n in zip(converted.planes, targets, (1, 2, 2), strict=True):
                rows = np.frombuffer(plane, np.uint8).reshape(plane.height, -1)
                target[top // n : bottom // n, left // n : right // n] = rows[:, : plane.width]
        yield planes


@lru_cache(maxsize=400)
def _converter(width: int, height: int) -> Any:
    """A converter is slow to set up and keeps one size, so there is one for each size of tile."""
    return VideoReformatter()
