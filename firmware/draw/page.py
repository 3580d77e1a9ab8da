"""The frame of every screen but the table: a heading, seven rows and a footer."""

from firmware.draw import index, text
from firmware.draw.layout import (
    FOOTER_Y,
    HEADING_Y,
    LINE_HEIGHT,
    MARGIN,
    PICTURE_AT,
    ROWS,
    ROWS_Y,
    WIDTH,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Callable, Entries

PAPER = index.STYLES[index.PLAIN][1]
BAND = index.STYLES[index.NOTE][1]


class Page:
    """There is one, which each screen fills in. Only what differs is drawn again."""

    def __init__(self, art: "Art", watch: "Callable[[], None]") -> None:
        """A whole page takes long enough to hide a flick, so `watch` is called between lines."""
        self.art = art
        self.watch = watch

    def open(self, covered: bool = False) -> None:
        """Blank it, but not the rows if something else has just `covered` them."""
        self.shown: dict[object, object] = {}
        self.count = self.left = 0  # rows filled so far, and the span of the next
        self.right = WIDTH
        self.art.fill(BAND, 0, 0, WIDTH, ROWS_Y - 1)
        self.art.fill(PAPER, 0, ROWS_Y - 1, WIDTH * (not covered), FOOTER_Y - ROWS_Y + 1)
        self.art.fill(BAND, 0, FOOTER_Y, WIDTH, LINE_HEIGHT)
        self.watch()

    def changes(self, part: object, state: object) -> bool:
        """Whether a part of the page must be drawn, to show this state."""
        changed = self.shown.get(part, "") != state
        self.shown[part] = state
        return changed

    def heading(self, words: str, style: int = index.TITLE) -> None:
        self.line(HEADING_Y, words, style)

    def emblem(self, name: str) -> None:
        """Show a picture, and keep the next rows to the left of it."""
        self.right = PICTURE_AT[0]
        if self.changes("emblem", name):
            self.art.show(index.EMBLEM, index.EMBLEMS.index(name), *PICTURE_AT)

    def row(self, words: str = "", style: int = index.PLAIN, right: "str | None" = None) -> None:
        """Fill the next row: centred or, with `right`, from both ends."""
        self.line(ROWS_Y + self.count * LINE_HEIGHT, words, style, right)
        self.count += 1

    def rows(self, entries: "Entries", cursor: int) -> None:
        """Fill the rest with a list of names and values, and the chosen one's explanation."""
        top, room = ROWS_Y + self.count * LINE_HEIGHT, ROWS - 1 - self.count
        self.first = first = max(0, min(cursor + 2 - room, len(entries) - room))
        self.right -= MARGIN
        for at in range(first, first + room):
            name, value, _ = entries[at] if at < len(entries) else ("", "", "")
            if at == cursor:
                self.row(name, index.CHOSEN, value)
            else:
                self.row(name, index.PLAIN, value.strip("< >"))
        if len(entries) > room and self.changes("scroll", (first, len(entries))):
            height, x = room * LINE_HEIGHT, self.right + 2
            self.art.fill(BAND, x, top, 2, height)
            y = top + height * first // len(entries)
            self.art.fill(index.STYLES[index.CHOSEN][1], x, y, 2, height * room // len(entries))
        self.left, self.right = 0, WIDTH
        self.row(entries[cursor][2], index.FAINT)

    def footer(self, words: str, right: "str | None" = None, style: int = index.NOTE) -> None:
        """The last thing on a page. It blanks the rows that were not filled."""
        while self.count < ROWS:
            self.row()
        self.count = self.left = 0
        self.right = WIDTH
        self.line(FOOTER_Y, words, style, right)

    def line(self, y: int, words: str, style: int, right: "str | None" = None) -> None:
        under = -1 if self.shown.get(y) else PAPER if ROWS_Y <= y < FOOTER_Y else BAND
        if not self.changes(y, (words, right, style) if words or right else ""):
            return
        if right is None:
            text.write(self.art, words, style, y, self.left, self.right, -1, under)
        else:
            split = self.right - (MARGIN + text.width_of(right, style) if right else 0)
            text.write(self.art, words, style, y, self.left, split, MARGIN, under)
            text.write(self.art, right, style, y, split, self.right, 0, under)
        self.watch()
