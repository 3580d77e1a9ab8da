"""Why a linked game cannot go on. The menu follows."""

from micropython import const

from firmware.draw.index import BAD_TITLE, FAINT, PLAYER_COLOURS
from firmware.link.hello import DISAGREED, RESTARTED, WENT_AWAY
from firmware.screens.screen import TextScreen
from firmware.sound.tunes import ALERT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.opponents.seats import Seats
    from firmware.sound.cues import Cues

_SHOW_TICKS = const(600)
_REASONS = {
    RESTARTED: ("LINK ENDED", "The other console was", "restarted or replaced."),
    WENT_AWAY: ("LINK ENDED", "Your friend has left", "the game."),
    DISAGREED: ("OUT OF STEP", "The consoles disagree", "about the cards."),
}


class Notice(TextScreen):
    needs = "page cues seats"
    guard_ticks = 150

    def __init__(self, page: "Page", cues: "Cues", seats: "Seats") -> None:
        super().__init__(page, cues)
        self._reason = _REASONS[seats.friend.parted or WENT_AWAY]
        seats.friend.look(False)
        cues.play(ALERT, PLAYER_COLOURS[6])

    def fill(self) -> None:
        page = self.page
        heading, line1, line2 = self._reason
        page.heading(heading, BAD_TITLE)
        for line in ("", line1, line2, ""):
            page.row(line)
        page.row("An unfinished game", FAINT)
        page.row("counts for nobody.", FAINT)
        page.footer("A: menu" if self.ticks >= self.guard_ticks else "")
        if self.ticks >= _SHOW_TICKS:
            self.next = "menu"

    def handle(self, key: int, time: int) -> None:
        self.next = "menu"
