"""Why a linked game cannot go on. The menu follows."""

from micropython import const

from firmware.link.handshake import DISAGREED, LEFT, RESTARTED
from firmware.ui import tunes
from firmware.ui.colours import GREY, RED
from firmware.ui.screen import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_SHOW_TICKS = const(600)
_REASONS = {
    RESTARTED: ("LINK ENDED", "The other console was", "restarted or replaced."),
    LEFT: ("LINK ENDED", "Your friend has left", "the game."),
    DISAGREED: ("OUT OF STEP", "The consoles disagree", "about the cards."),
}


class Notice(TextScreen):
    guard_ticks = 150

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._reason = _REASONS[app.players.link.parted or LEFT]
        app.players.link.parted = 0
        app.cues.play(tunes.ALERT)

    def fill(self) -> None:
        page = self.page
        heading, line1, line2 = self._reason
        page.heading(heading, RED)
        page.row()
        page.row(line1)
        page.row(line2)
        page.row()
        page.row("An unfinished game", GREY)
        page.row("counts for nobody.", GREY)
        page.footer("A: menu" if self.ticks >= self.guard_ticks else "")
        if self.ticks >= _SHOW_TICKS:
            self.app.go("menu")

    def handle(self, key: int, time: int) -> None:
        self.app.go("menu")
