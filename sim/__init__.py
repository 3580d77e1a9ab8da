"""All that runs on the desktop: stand-in hardware, the window, replays and deploying."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent  # holds code.py, boot.py and firmware/


class SpitError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""
