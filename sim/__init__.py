"""The simulator: stand-in hardware, the window, replays and scripted players."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent  # holds code.py, boot.py and firmware/


class SimulatorError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""


def warn(message: str) -> None:
    print(f"spit: {message}", file=sys.stderr)
