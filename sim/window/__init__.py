"""The desktop window. Nothing outside this package imports pygame."""

import os

from sim import SimulatorError

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

try:
    from pygame import IS_CE as IS_CE  # plain pygame lacks it, and installs over pygame-ce
except ImportError as error:
    raise SimulatorError(
        "the window needs pygame-ce, and plain pygame will not do: "
        "run pip uninstall pygame pygame-ce, then pip install pygame-ce"
    ) from error
