"""Why a linked game cannot go on. The menu follows."""

from micropython import const

from firmware.draw.index import BAD_TITLE, FAINT, PLAYER_COLOURS
from firmware.link.handshake import DISAGREED, RESTARTED, WENT_AWAY
from firmware.screens.screen import TextScreen
from firmware.sound.tunes import ALERT

_SHOW_TICKS = const(600)
_REASONS = {
    RESTARTED: ("LINK ENDED", "The other console was", "restarted or replaced."),
    WENT_AWAY: ("LINK ENDED", "Your friend has left", "the game."),
    DISAGREED: ("OUT OF STEP", "The consoles disagree", "about the cards."),
}


class Notice(TextScreen):
    needs = "page cues seats"
    guard_ticks = 150

    def open(self) -> None:
        super().open()
        self._reason = _REASONS[self.seats.friend.parted or WENT_AWAY]
        self.seats.friend.look(False)
        self.cues.play(ALERT, PLAYER_COLOURS[6])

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
