"""A screen in words, for a screen reader."""

from firmware.pages.engine import PageScreen
from firmware.pages.page import OPENS, Offer
from firmware.stage import Stage


def read_aloud(stage: Stage) -> "tuple[str, str]":
    """What the screen says, and then its chosen row."""
    front = stage.front
    if not isinstance(front, PageScreen):
        return "The lesson" if stage.name == "lesson" else "The table", ""
    page = front.page
    lines = [line for line in page.lines if line and not isinstance(line, Offer)]
    # A result's facts take turns on the screen, but are read out together.
    said = [fact + "." for fact in getattr(front, "facts", ())]
    said = said or [each if isinstance(each, str) else each.words for each in lines]
    chosen = []
    if page.rows:
        row = page.rows[min(front.cursor, len(page.rows) - 1)]
        chosen = [row.name.strip(), "" if row.value == OPENS else row.value, row.meaning]
    return _join(
        [page.heading + ("" if page.heading[-1] in "!?" else ".")] + said + list(page.notes), " "
    ), _join(chosen, ", ")


def _join(parts: "list[str]", between: str) -> str:
    """The lettering draws * as a star, and ^ as a hollow one."""
    return between.join(part for part in parts if part).replace("*", "★").replace("^", "☆")
