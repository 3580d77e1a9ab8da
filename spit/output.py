"""Printing, when the reader may stop early, as `head` does."""

import os
import sys


def stop_printing() -> None:
    """Or Python would complain, as it exits, of what it could not print."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(line: str) -> None:
    """For work that must be finished whether or not anyone is reading."""
    try:
        print(line, flush=True)
    except BrokenPipeError:
        stop_printing()
