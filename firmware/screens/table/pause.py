"""What covers the table when play is not running."""

from firmware.game.commands import QUIT, RESUME
from firmware.game.events import PAUSED, SHUFFLING
from firmware.input.pad import START, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page, Row
from firmware.screen import Screen


class UntilTheDeal(Screen):
    """Draws nothing, so that the shuffle stays in sight."""

    def is_over(self) -> bool:
        return self.parts.session.phase != SHUFFLING


class Pause(PageScreen):
    """Hides the cards, so that nobody can plan their next moves."""

    guard_ticks = 40
    _has_quit = False

    def is_over(self) -> bool:
        return self.parts.session.phase != PAUSED

    def describe(self) -> Page:
        session, opponent = self.parts.session, self.parts.seats.opponent
        who = opponent.person(session.lobby, session.lobby.series.seated[session.paused_by])[0]
        why = (
            "The game is waiting."
            if opponent.is_here(1 - opponent.seat)
            else who + " paused the game."
        )
        rows = (
            Row("Resume", "", "Go on, after a countdown", self._resume, verb="choose"),
            Row(
                "Quit the game", "", "If you quit, " + opponent.quit_cost, self._ask, verb="choose"
            ),
        )
        offers = Offer(START, "resume", self._resume), Offer(B, "", self._resume)
        return Page("PAUSED", ("", why, "The cards are hidden.", ""), rows, offers)

    def draw(self, events: int) -> None:
        if not self._has_quit:  # or this page would flash up on the way to the result
            super().draw(events)

    def _resume(self) -> None:
        self.parts.seats.opponent.outbox.put(RESUME, self.parts.device.now())

    def _ask(self) -> None:
        cost = self.parts.seats.opponent.quit_cost
        self.ask("QUIT?", "If you quit this game,", cost, "Yes, quit", self._quit)

    def _quit(self) -> None:
        self.parts.seats.opponent.agree(QUIT, self.parts.device.now())
        self._has_quit = True
