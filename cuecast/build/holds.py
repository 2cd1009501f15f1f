"""Holds a segment's last picture without encoding anything.

A frame that says "as before" is the same few bytes whatever the picture. Only its two counters differ, and
they sit at fixed bits of its header (H.264, section 7.3.3).
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cuecast.build.encoder import Packets, encode_frames
from cuecast.build.jobs import Format

_START = b"\0\0\1"
_BITS_BEFORE_COUNTERS = 15
"""The unit's header, then a whole-frame P slice's first block, type and parameter set."""


@dataclass(frozen=True)
class Repeater:
    unit: bytes
    """An unchanged frame, as the encoder codes it."""
    count_bits: int
    order_bits: int

    @staticmethod
    def of(form: Format) -> "Repeater":
        grey = np.full((form.height * 3 // 2, form.width), 128, np.uint8)
        headers, packets = encode_frames([grey, grey], form)
        # After the profile and level, the sequence header is a row of Exp-Golomb numbers (section 7.3.2.1.1).
        bits = "".join(f"{byte:08b}" for byte in headers.split(_START)[1][4:])
        numbers = []
        for field in range(7):
            bits = bits[2:] if field == 4 else bits  # Two flags.
            zeros = bits.index("1")
            numbers.append(int(bits[: 2 * zeros + 1], 2) - 1)
            bits = bits[2 * zeros + 1 :]
        return Repeater(packets[1][0].split(_START)[-1], numbers[4] + 4, numbers[6] + 4)

    def extended(self, packets: Packets, hold: int) -> Iterator[tuple[bytes, int]]:
        """The packets, and then `hold` repeats of their last picture."""
        yield from packets
        references = sum(bool(data[data.rindex(_START) + 3] & 0x60) for data, _ in packets)
        width = self.count_bits + self.order_bits
        shift = 32 - _BITS_BEFORE_COUNTERS - width
        blank = int.from_bytes(self.unit[:4]) & ~(((1 << width) - 1) << shift)
        for step in range(hold):
            number = len(packets) + step
            count, order = (references + step) % (1 << self.count_bits), 2 * number % (1 << self.order_bits)
            header = blank | (count << self.order_bits | order) << shift
            yield b"\0" + _START + header.to_bytes(4) + self.unit[4:], number
