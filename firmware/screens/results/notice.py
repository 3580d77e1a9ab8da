"""Why a linked game cannot go on. The menu follows."""

from micropython import const

from firmware.draw.index import BAD_TITLE, PLAYER_COLOURS
from firmware.input.pad import A, B
from firmware.link.pairing import DISAGREED, RESTARTED, WENT_AWAY
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page
from firmware.screen import Parts
from firmware.sound.cues import ALERT

_SHOW_TICKS = const(600)
_REASONS = {
    RESTARTED: ("LINK ENDED", "The other console was", "restarted or replaced."),
    WENT_AWAY: ("LINK ENDED", "Your friend has left", "the game."),
    DISAGREED: ("OUT OF STEP", "The consoles disagree", "about the cards."),
}


class Notice(PageScreen):
    guard_ticks = 150

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._reason = _REASONS[parts.seats.friend.parted or WENT_AWAY]
        parts.seats.friend.look(False)
        parts.cues.play(ALERT, PLAYER_COLOURS[6])

    def describe(self) -> Page:
        offers = Offer(A, "menu", self.leave), Offer(B, "", self.leave)
        page = Page(self._reason[0], ("",) + self._reason[1:], (), offers)
        page.style, page.notes = BAD_TITLE, ("An unfinished game", "counts for nobody.", "")
        return page

    def update(self, now: int) -> None:
        if self.ticks >= _SHOW_TICKS:
            self.leave()
