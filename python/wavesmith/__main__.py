"""The `wavesmith` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's handler would only take note of Ctrl-C until the command returns.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["wavesmith", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
