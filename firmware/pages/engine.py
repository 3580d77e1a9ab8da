"""Draws a page from its description, moves the cursor, acts on keys and writes the footer."""

from micropython import const

from firmware.draw import index
from firmware.draw.canvas import BAND
from firmware.draw.layout import (
    BESIDE_LIST,
    FOOTER_Y,
    HEADING_Y,
    LINE_HEIGHT,
    MARGIN,
    PICTURE_AT,
    ROWS,
    ROWS_Y,
    WIDTH,
)
from firmware.input.pad import DOWN, LEFT, RIGHT, START, UP, A, B
from firmware.pages.page import NO_KEY, OPENS, Line, Offer, Page, Row
from firmware.screen import Parts, Screen
from firmware.sound.cues import CLICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.pages.page import Action

_REFRESH_TICKS = const(20)  # for what changes with no press, such as the battery


class PageScreen(Screen):
    """A screen made of text. A subclass has only to write `describe`."""

    guard_ticks = 0  # keys are ignored for this long, as someone may still be mashing them
    cursor = ticks = 0
    first_row: "int | None" = None  # the top row in sight, or None to follow the cursor
    is_stale = True

    def describe(self) -> Page:
        """The page as it should be now. This must change nothing."""
        raise NotImplementedError

    def ask(self, heading: str, line1: str, line2: str, yes: str, act: "Action") -> None:
        """Put a question before something that cannot be undone."""
        self.cover = Question(self.parts, heading, ("", line1, line2, "", ""), yes, act)

    def show(self) -> None:
        self.parts.canvas.blank()
        self.is_stale = True

    def press(self, key: int, time: int) -> None:
        if self.ticks < self.guard_ticks:
            return
        if self.is_stale:  # an earlier press of this tick may have changed what is offered
            self._refresh()
        self.is_stale = True
        rows = self.page.rows
        row = rows[self.cursor] if rows else Row("")
        if rows and (key == UP or key == DOWN):
            self.cursor = (self.cursor + (1 if key == DOWN else -1)) % len(rows)
            self.first_row = None
            self.parts.cues.play(CLICK)
        elif row.step and (key == LEFT or key == RIGHT):
            self.parts.cues.play(CLICK)
            row.step(1 if key == RIGHT else -1)
        elif not self._take(key) and (key == START or (key == RIGHT and row.value == OPENS)):
            self._take(A)

    def draw(self, events: int) -> None:
        if self.is_stale or events or (self.ticks - self.guard_ticks) % _REFRESH_TICKS == 0:
            self.is_stale = False
            self._refresh()
            self._draw_page(self.page)
        self.ticks += 1

    def draw_rows(self, top: int, room: int, right: int) -> None:
        """Fill `room` lines with the part of the list around the cursor, and its row's meaning."""
        canvas, rows = self.parts.canvas, self.page.rows
        has_meanings = any(row.meaning for row in rows)
        room, right = room - has_meanings, right - MARGIN
        first = self.cursor + 2 - room if self.first_row is None else self.first_row
        first = max(0, min(first, len(rows) - room))
        for at in range(first, first + room):
            row, y = rows[at] if at < len(rows) else Row(""), top + (at - first) * LINE_HEIGHT
            row.box = (0, y, right, LINE_HEIGHT)
            if at == self.cursor:
                value = f"< {row.value} >" if row.step else row.value
                canvas.line(y, row.name, index.CHOSEN, value, 0, right)
            else:
                canvas.line(y, row.name, index.PLAIN, row.value * (row.value != OPENS), 0, right)
        height = room * LINE_HEIGHT
        if len(rows) > room and canvas.changes("scroll", (first, len(rows))):
            y, size = top + height * first // len(rows), height * room // len(rows)
            canvas.art.fill(BAND, right + 2, top, 2, height)
            canvas.art.fill(index.STYLES[index.CHOSEN][1], right + 2, y, 2, size)
        if has_meanings:
            canvas.line(top + height, rows[self.cursor].meaning, index.FAINT)

    def _refresh(self) -> None:
        """Get the page, and work out what is offered: the chosen row has first call on A."""
        self.page = page = self.describe()
        self.offers = list(page.offers)
        if page.rows:
            self.cursor = min(self.cursor, len(page.rows) - 1)
            row = page.rows[self.cursor]
            if row.choose:
                others = [offer for offer in page.offers if offer.key != A]
                self.offers = [Offer(A, row.verb, row.choose)] + others
        if self.ticks < self.guard_ticks:
            self.offers = []

    def _take(self, key: int) -> bool:
        for offer in self.offers:
            if offer.key == key and offer.act:
                offer.act()
                return True
        return False

    def _label(self, offer: Offer) -> str:
        return offer.words if offer.key == NO_KEY else self.parts.host.label(offer.key, offer.words)

    def _draw_page(self, page: Page) -> None:
        canvas, y, right = self.parts.canvas, ROWS_Y, WIDTH
        canvas.line(HEADING_Y, page.heading, page.style, None, page.left)
        if page.emblem:
            right = PICTURE_AT[0]
            if canvas.changes("emblem", page.emblem):
                canvas.art.show(index.EMBLEM, index.EMBLEMS.index(page.emblem), *PICTURE_AT)
        if page.face:
            right = BESIDE_LIST[0]
            canvas.portrait(*page.face, *BESIDE_LIST, 2)
        for line in page.lines:
            if isinstance(line, str):  # beside a picture, text starts from the left
                line = Line(line, index.PLAIN, None if right == WIDTH else "")
            elif isinstance(line, Offer):
                line.box = (page.left, y, right - page.left, LINE_HEIGHT)
                line = Line(self._label(line) if line in self.offers else "")
            if line:
                canvas.line(y, line.words, line.style, line.value, page.left, right)
            y += LINE_HEIGHT
        # The footer has room for two offers. Any more go above it, as notes.
        shown = [offer for offer in self.offers if offer.words and offer not in page.lines]
        notes = [Offer(NO_KEY, words) for words in page.notes] + shown[2:]
        room = ROWS - len(page.lines) - len(notes)
        if page.rows:
            self.draw_rows(y, room, right)
        else:
            for blank in range(room):
                canvas.line(y + blank * LINE_HEIGHT, "", index.PLAIN, None, page.left, right)
        y += room * LINE_HEIGHT
        for note in notes:
            note.box = (0, y, WIDTH, LINE_HEIGHT)
            canvas.line(y, self._label(note), index.FAINT)
            y += LINE_HEIGHT
        self._draw_footer(page, shown[:2])

    def _draw_footer(self, page: Page, offers: "list[Offer]") -> None:
        if page.warning:
            self.parts.canvas.line(FOOTER_Y, page.warning, index.WARNING)
            return
        for side, offer in enumerate(offers):
            offer.box = (side * WIDTH // 2, FOOTER_Y, WIDTH // len(offers), LINE_HEIGHT)
        left = self._label(offers[0]) if offers else ""
        right = self._label(offers[1]) if len(offers) > 1 else None
        self.parts.canvas.line(FOOTER_Y, left, page.footer_style, right)


class Question(PageScreen):
    """To say yes, press Down and then A. Any other button is a no, so that mashing backs out.

    Yes is on the last line, where no other page has a row, so a repeated touch never lands on it.
    """

    def __init__(
        self, parts: Parts, heading: str, lines: "tuple[str, ...]", yes: str, act: "Action"
    ) -> None:
        super().__init__(parts)
        self._heading, self._lines = heading, lines
        self._yes, self._act = yes, act

    def describe(self) -> Page:
        rows = [
            Row(each, choose=self._answer, verb="choose") for each in ("No, go back", self._yes)
        ]
        return Page(self._heading, self._lines, rows, [Offer(B, "back")])

    def press(self, key: int, time: int) -> None:
        if key == A or key == (UP if self.cursor else DOWN):
            super().press(key, time)
        elif key != UP and key != DOWN:
            self.leave()

    def _answer(self) -> None:
        self.leave()
        if self.cursor:
            self._act()
