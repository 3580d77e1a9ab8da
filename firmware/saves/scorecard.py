"""Follows one game from its deal. It keeps its own copy of the result, since the session is wiped
if the friend leaves.
"""

from micropython import const

from firmware.draw.people import person
from firmware.game.events import ENDED, NOBODY, OUTCOME_NAMES, UNFINISHED
from firmware.game.match import PLAYED
from firmware.game.roster import OWNER, SCHEME
from firmware.saves.store import CURRENT, PLAYER_SIZE, PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Callable, Opponent, Session, Store

_LAST_CARD_TICKS = const(45)  # time to see it, and for the final hash to cross a slow wire
_TICKS_A_MINUTE = const(6000)


class Scorecard:
    def __init__(
        self, session: "Session", opponent: "Opponent", store: "Store", log: "Callable[[str], None]"
    ) -> None:
        self._session = session
        self._log = log
        self.opponent = opponent
        self.seat = opponent.seat
        self.match = session.match
        self.lobby = lobby = session.lobby
        self.series = lobby.series
        self.people = [person(lobby, opponent, slot) for slot in self.series.seated]
        self.cards = [bytes(lobby.profile(seat)) for seat in range(2)]
        ours = self.cards[self.seat]  # a guest uses the current player's controls
        current = PLAYERS + store.data[CURRENT] * PLAYER_SIZE
        self.scheme = ours[SCHEME] if ours[OWNER] else store.data[current + SCHEME]
        self.is_match_point = self.series.is_match_point()
        self.closing_ticks = 0  # until the game is scored
        self.outcome, self.quit_by = UNFINISHED, NOBODY
        self.news: list[str] = []  # of records, from scoring.py
        self.tops_ladder = False
        self.allocated_bytes = 0  # for the check-up
        table = self.match.table
        packs = ("".join(str(card) for card in table.pack_as_dealt(seat)) for seat in range(2))
        log(f"deal seat={self.seat} packs={'/'.join(packs)}")

    def follow(self, events: int) -> bool:
        """Take a tick's events. Returns whether it is time to score the game."""
        if events & ENDED:
            self.outcome, self.quit_by = self._session.outcome, self._session.quit_by
            self.closing_ticks = _LAST_CARD_TICKS if self.quit_by == NOBODY else 1
        if not self.closing_ticks:
            return False
        self.closing_ticks -= 1
        if self.closing_ticks or self.opponent.disagrees():
            return False
        left = self.match.table.cards_left
        self._log(f"over outcome={OUTCOME_NAMES[self.outcome]} left={left[0]},{left[1]}")
        return True

    def pace(self, seat: int) -> int:
        """Cards a minute."""
        return self.match.tallies[PLAYED + seat] * _TICKS_A_MINUTE // max(self.match.clock, 100)
