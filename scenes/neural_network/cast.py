"""The network, its training run, and the digits that star in the film."""

from cuecast.ml import load_digits, load_run

RUN = load_run()
UNTRAINED, TRAINED = RUN.network(0), RUN.network(1)

UNSEEN = load_digits("test")
"""The network never trained on these. The names below are places in this list."""
THREE, FOUR, SIX, SEVEN = 30, 56, 21, 0
ANOTHER_THREE = 51
FINALE = (82, 102, 99)

SIDE = 28
SHOWN_PIXELS = [row * SIDE + 12 for row in (*range(7, 15), *range(17, 25))]
"""The input neurons that are drawn. The first and last pixels would be dark in every digit."""
