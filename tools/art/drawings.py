"""Reads the text files that faces and letters are drawn in."""

import itertools
from pathlib import Path

FOLDER = Path(__file__).parent


def paragraphs(name: str) -> list[list[str]]:
    """The lines between blank ones."""
    lines = map(str.strip, (FOLDER / name).read_text("utf-8-sig").splitlines())
    return [list(group) for has_words, group in itertools.groupby(lines, bool) if has_words]
