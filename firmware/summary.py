"""Follows one game from its deal, and keeps who played and how it ended.

The session knows all this too, but it is wiped if the friend leaves.
"""

from micropython import const

from firmware.game.events import ENDED, NOBODY, OUTCOME_NAMES, UNFINISHED
from firmware.game.match import PLAYED
from firmware.game.session import Session
from firmware.opponents.opponent import Opponent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LAST_CARD_TICKS = const(45)  # to see the last card, and for the final hash to cross a slow wire
_TICKS_A_MINUTE = const(6000)


class Summary:
    def __init__(self, session: Session, opponent: Opponent, log: "Callable[[str], None]") -> None:
        self._session = session
        self._log = log
        self.opponent = opponent
        self.seat = opponent.seat
        # The next friend to turn up may take the other seat, even before the result is shown.
        self.is_here = [opponent.is_here(seat) for seat in range(2)]
        self.match = session.match
        self.lobby = lobby = session.lobby
        self.series = lobby.series
        self.people = [opponent.person(lobby, slot) for slot in self.series.seated]
        self.profiles = [bytes(lobby.profile(seat)) for seat in range(2)]
        self.is_match_point = self.series.is_match_point()
        self.closing_ticks = 0  # from the last card until the result
        self.outcome, self.quit_by = UNFINISHED, NOBODY
        self.tops_ladder = False
        table = self.match.table
        packs = ("".join(str(card) for card in table.pack_as_dealt(seat)) for seat in range(2))
        log(f"deal seat={self.seat} packs={'/'.join(packs)}")

    def follow(self, events: int) -> bool:
        """Take a tick's events, from the last card on. Returns whether the result is due."""
        if events & ENDED:
            self.outcome, self.quit_by = self._session.outcome, self._session.quit_by
            self.closing_ticks = _LAST_CARD_TICKS if self.quit_by == NOBODY else 1
        self.closing_ticks -= 1
        if self.closing_ticks or self.opponent.disagrees():
            return False
        left = self.match.table.cards_left
        self._log(f"over outcome={OUTCOME_NAMES[self.outcome]} left={left[0]},{left[1]}")
        return True

    def pace(self, seat: int) -> int:
        """Cards a minute."""
        return self.match.tallies[PLAYED + seat] * _TICKS_A_MINUTE // max(self.match.clock, 100)
