"""What a touch does on a page. The engine has noted where it drew each row and offer."""

from firmware.draw import index, text
from firmware.draw.layout import MARGIN
from firmware.input.pad import LEFT, RIGHT, A
from firmware.pages.engine import PageScreen, Question
from firmware.pages.page import NO_KEY, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.pages.page import Box

_SHOWN_FIRST = ("ladder",)  # on these screens a first touch only shows the row
_ARROW_SLACK_PIXELS = 12


def is_inside(box: "Box | None", x: float, y: float) -> bool:
    return box is not None and 0 <= x - box[0] < box[2] and 0 <= y - box[1] < box[3]


def _in_sight(screen: PageScreen) -> "list[int]":
    return [at for at, row in enumerate(screen.page.rows) if row.box]


def scroll(screen: PageScreen, rows: int) -> None:
    """Move the cursor by so many rows, and the list with it as far as it will go."""
    shown = _in_sight(screen) if screen.ticks else []
    # Only a deliberate touch may reach a question's Yes. The letters, with their gap, are no list.
    if not shown or isinstance(screen, Question) or not all(row.name for row in screen.page.rows):
        return
    first = shown[0] if screen.first_row is None else screen.first_row
    screen.first_row = first = max(0, min(first + rows, len(screen.page.rows) - len(shown)))
    screen.cursor = max(first, min(screen.cursor + rows, first + len(shown) - 1))
    screen.is_stale = True


class Tap:
    def __init__(self, screen: PageScreen, x: float, y: float, time: int) -> None:
        self.screen = screen
        self._x, self._y, self._time = x, y, time

    def act(self, screen_name: str) -> None:
        """It presses the key that the page offers, so that a touch can do no more than a key."""
        screen = self.screen
        for offer in screen.offers:
            if offer.key != NO_KEY and is_inside(offer.box, self._x, self._y):
                if screen.parts.host.label(offer.key, offer.words):  # or nothing is shown there
                    screen.press(offer.key, self._time)
                return
        for at, row in enumerate(screen.page.rows):
            if is_inside(row.box, self._x, self._y):
                self._choose(at, row, screen_name in _SHOWN_FIRST)
                return

    def _choose(self, at: int, row: Row, is_shown_first: bool) -> None:
        screen = self.screen
        was_chosen, screen.cursor = screen.cursor == at, at
        screen.first_row = _in_sight(screen)[0]  # hold the list still under the finger
        screen.is_stale = True
        if row.step:
            screen.press(LEFT if was_chosen and self._is_on_less(row) else RIGHT, self._time)
        elif row.choose and (was_chosen or not is_shown_first):
            screen.press(A, self._time)

    def _is_on_less(self, row: Row) -> bool:
        """Whether it is on the half of a value that has the left arrow."""
        assert row.box
        width, end = text.width_of(f"< {row.value} >", index.CHOSEN), row.box[2] - MARGIN
        return end - width - _ARROW_SLACK_PIXELS <= self._x < end - width / 2
