"""The rules, from rulebook.txt: each line is an emblem's name and a page of text."""

import sys
from collections import namedtuple

from firmware.draw import index, layout, text
from firmware.input.pad import B
from firmware.screens.screen import TextScreen

# Our copy of the library comes before the owner's in /lib. A desktop has neither, and uses pip's.
_LIBRARIES = __file__.rsplit("/", 2)[0] + "/lib"
if "/lib" in sys.path and _LIBRARIES not in sys.path:
    sys.path.insert(sys.path.index("/lib"), _LIBRARIES)

from adafruit_display_text import wrap_text_to_pixels  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Any, Callable

Glyph = namedtuple("Glyph", "shift_x")


class Font:
    """As much of one as the library needs. Wrapping a page is slow, so it watches the stick."""

    def __init__(self, watch: "Callable[[], None]") -> None:
        self._watch = watch

    def get_glyph(self, code: int) -> Glyph:
        self._watch()
        return Glyph(text.width_of(chr(code), index.PLAIN))


class Rulebook(TextScreen):
    needs = "page cues loader"

    def open(self) -> None:
        super().open()
        # They go once this screen has closed.
        self.loader.forget("adafruit_display_text.wrap adafruit_display_text", within="")
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._rules = [line.strip() for line in file if line.partition(" ")[0] in index.EMBLEMS]

    def fill(self) -> None:
        page = self.page
        if page.changes("rule", self.cursor):
            font: Any = Font(page.watch)
            emblem, _, rule = self._rules[self.cursor].partition(" ")
            rows = wrap_text_to_pixels(rule, layout.PICTURE_AT[0] - 2 * layout.MARGIN, font)
            page.heading(f"RULE {self.cursor + 1} OF {len(self._rules)}")
            page.emblem(emblem)
            page.row()
            for row in rows:
                page.row(row, index.PLAIN, "")
            page.footer("A: next", "B: back")

    def handle(self, key: int, time: int) -> None:
        if key == B or self.cursor + 1 == len(self._rules):
            self.next = "menu"
        else:
            self.cursor += 1
