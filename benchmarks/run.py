"""`make bench [ONLY="plain flagship"]` prints the tables of docs/performance.md. It needs Linux."""

import sys

from against_stock import plain, same_encoder, unseen, varied
from against_the_clock import flagship, lessons, scaling
from editing import studio

PARTS = {
    part.__name__: part for part in (plain, same_encoder, varied, unseen, flagship, lessons, scaling, studio)
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__}")
        PARTS[name]()
