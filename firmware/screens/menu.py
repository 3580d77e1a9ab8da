"""The main menu."""

from firmware.draw.index import FAN, NOTE, REASSURING
from firmware.input.pad import START, A
from firmware.opponents.seats import Seats
from firmware.screens.screen import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.draw.page import Page
    from firmware.screens.status import Status
    from firmware.sound.cues import Cues

_ENTRIES = (  # words, screen, and how to seat an opponent
    ("Play", "ready", Seats.play_anyone),
    ("Play the computer", "ready", Seats.play_computer),
    ("Two on one console", "ready", Seats.play_neighbour),
    ("Learn to play", "lesson", None),
    ("Settings", "settings", None),
    ("Records", "records", None),
    ("The rules", "rulebook", None),
    ("Check-up", "checkup", None),
)


class Menu(TextScreen):
    choices = len(_ENTRIES)

    def __init__(
        self,
        page: "Page",
        cues: "Cues",
        seats: Seats,
        status: "Status",
        log: "Callable[[str], None]",
    ) -> None:
        super().__init__(page, cues)
        self._seats = seats
        self._status = status
        self._log = log
        self._linked = False
        if seats.opponent is not seats.friend:
            seats.leave()
        page.art.draw(FAN, 0, 4, 0)
        page.art.draw(FAN, 1, 116, 0)

    def draw(self, events: int) -> None:
        linked = self._seats.friend.is_linked
        self.stale |= linked != self._linked
        self._linked = linked
        super().draw(events)
        if self.ticks == 1:
            self._log("menu")

    def fill(self) -> None:
        entries = [(entry[0], "") for entry in _ENTRIES]
        link, style = "No link", NOTE
        if self._linked:
            entries[0] = ("Play your friend", "")
            link, style = "Linked", REASSURING
        self.page.heading("SPIT!", margin=44)
        self.page.rows(entries, self.cursor)
        battery = f"Battery {self._status.battery_percent()}%"
        self._status.footer(self.page, self.ticks, link, battery, style)

    def handle(self, key: int, time: int) -> None:
        if key == A or key == START:
            _, self.next, seat_opponent = _ENTRIES[self.cursor]
            if seat_opponent:
                seat_opponent(self._seats)
