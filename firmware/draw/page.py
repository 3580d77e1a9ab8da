"""The frame of every screen but the table: a heading, seven rows and a footer."""

from firmware.draw import index, text
from firmware.draw.layout import FOOTER_Y, HEADING_Y, LINE_HEIGHT, MARGIN, ROWS, ROWS_Y, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.draw.art import Art


class Page:
    """There is one, which each screen fills in. Only what differs is drawn again."""

    def __init__(self, art: "Art", watch: "Callable[[], None]") -> None:
        """A whole page takes long enough to hide a flick, so `watch` is called between lines."""
        self.art = art
        self._watch = watch
        self._shown: dict[int, tuple[str, str, int, int]] = {}
        self._count = 0

    def open(self) -> None:
        self._shown = {}
        self._count = 0
        self.art.fill(index.STYLES[index.PLAIN][1], 0, ROWS_Y - 1, WIDTH, FOOTER_Y - ROWS_Y + 1)
        self.draw_bands()

    def draw_bands(self) -> None:
        band = index.STYLES[index.NOTE][1]
        self.art.fill(band, 0, 0, WIDTH, ROWS_Y - 1)
        self.art.fill(band, 0, FOOTER_Y, WIDTH, LINE_HEIGHT)

    def heading(self, words: str, style: int = index.TITLE, margin: int = 0) -> None:
        self.line(HEADING_Y, words, style, None, margin)

    def row(self, words: str = "", style: int = index.PLAIN, right: "str | None" = None) -> None:
        """Fill the next row: centred or, with `right`, from both ends."""
        self.line(ROWS_Y + self._count * LINE_HEIGHT, words, style, right)
        self._count += 1

    def rows(self, entries: "list[tuple[str, str]]", cursor: int, room: int = ROWS) -> None:
        """A list of names and values, which scrolls to keep the cursor in view."""
        first = max(0, min(cursor + 2 - room, len(entries) - room))
        for at in range(first, min(first + room, len(entries))):
            name, value = entries[at]
            if at == cursor:
                self.row(name, index.CHOSEN, value and f"< {value} >")
            else:
                self.row(name, index.PLAIN, value)

    def footer(self, words: str, right: "str | None" = None, style: int = index.NOTE) -> None:
        """The last thing on a page. It blanks the rows that were not filled."""
        while self._count < ROWS:
            self.row()
        self._count = 0
        self.line(FOOTER_Y, words, style, right)

    def line(self, y: int, words: str, style: int, right: "str | None", margin: int = 0) -> None:
        wanted = (words, right or "", style, margin)
        if self._shown.get(y, ("", "", index.PLAIN, 0)) == wanted:
            return
        self._shown[y] = wanted
        if right is None:
            text.write(self.art, words, style, y, margin, WIDTH - margin, -1)
        else:
            split = WIDTH - MARGIN - text.width_of(right, style)
            text.write(self.art, words, style, y, margin, split, MARGIN)
            text.write(self.art, right, style, y, split, WIDTH, 0)
        self._watch()
