"""The link is lost. This covers the screen that was up, for however long it takes to return."""

from firmware.draw.index import BAD_TITLE, PLAYER_COLOURS
from firmware.game.events import LOBBY
from firmware.input.pad import START
from firmware.opponents.opponent import CUT_OFF
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page
from firmware.screen import Screen
from firmware.sound.cues import ALERT


class CableNotice(PageScreen):
    def __init__(self, covered: Screen) -> None:
        super().__init__(covered.parts)
        self._covered = covered

    def is_over(self) -> bool:
        return self.parts.seats.opponent.trouble != CUT_OFF

    def show(self) -> None:
        super().show()
        if not self.ticks:
            self.parts.cues.play(ALERT, PLAYER_COLOURS[6])

    def describe(self) -> Page:
        lines = "", "Check the link, and", "the other console.", "Nothing is lost."
        page = Page("LINK LOST", lines, (), [Offer(START, "leave", self._ask_to_leave)])
        page.style, page.emblem = BAD_TITLE, "link"
        if self.parts.host.has_cable:
            page.heading, page.notes = "CABLE OUT", ("A cable needs all three wires",)
        page.notes = self.parts.seats.friend.warnings() or page.notes
        return page

    def _ask_to_leave(self) -> None:
        cost = "This game will count", "for nobody."
        if self.parts.session.phase == LOBBY:
            cost = "The score, and any match or", "championship, will end."
        self.ask("LEAVE?", cost[0], cost[1], "Yes, leave", self._leave)

    def _leave(self) -> None:
        self.parts.seats.leave()
        self._covered.leave()
