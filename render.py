"""`python render.py [LESSON] [options]` is `cuecast render`."""

import sys

from cuecast.cli import main

if __name__ == "__main__":
    sys.exit(main(["render", *sys.argv[1:]]))
