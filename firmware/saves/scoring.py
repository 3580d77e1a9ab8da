"""Follows one game from its deal, and logs and scores it when it ends."""

from micropython import const

from firmware.game.events import ENDED, NOBODY, OUTCOME_NAMES, TIE, UNFINISHED
from firmware.game.house_rules import printed_rules
from firmware.game.session import RUNNING, Session
from firmware.saves import store
from firmware.screens.names import player_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.opponents.opponent import Opponent

_LAST_CARD_TICKS = const(60)  # time to see it, and for the hash to check the final state
_TICKS_A_TENTH = const(10)
_RUN_MIN = const(2)


class Scorecard:
    """It keeps its own copy of the result, since the session is wiped if the friend leaves."""

    def __init__(
        self,
        session: Session,
        opponent: "Opponent",
        saved: store.Store,
        log: "Callable[[str], None]",
    ) -> None:
        self._session = session
        self._saved = saved
        self._log = log
        self.opponent = opponent
        self.seat = opponent.seat
        self.match = session.match
        self.names = [player_name(session, opponent, seat) for seat in range(2)]
        self.is_championship = session.championship.is_on()
        self.closing_ticks = 0  # until the game is scored
        self.outcome = UNFINISHED
        self.quit_by = NOBODY
        self.score = [0, 0]
        self.crowned = self.is_best_time = self.is_longest_run = False
        self.next_player = 0  # in a championship
        self.longest_ms = self.allocated_bytes = 0  # for the check-up
        table = self.match.table
        packs = ("".join(str(card) for card in table.pack_as_dealt(seat)) for seat in range(2))
        log(f"deal seat={self.seat} packs={'/'.join(packs)}")

    def follow(self, events: int) -> bool:
        """Take a tick's events. Returns whether the game has just been scored."""
        if events & ENDED:
            self._copy_result()
        if not self.closing_ticks:
            return False
        self.closing_ticks -= 1
        if self.closing_ticks or self.opponent.disagrees():
            return False
        left = self.match.table.cards_left
        self._log(f"over outcome={OUTCOME_NAMES[self.outcome]} left={left[0]},{left[1]}")
        self.opponent.enter(self)
        return True

    def note_busy(self, ms: int) -> None:
        if self._session.phase == RUNNING and not self.match.frozen:
            self.longest_ms = ms

    def note_allocated(self, size_bytes: int) -> None:
        self.allocated_bytes += size_bytes

    def is_drawn(self) -> bool:
        return self.outcome == TIE or self.outcome == UNFINISHED

    def tenths(self) -> int:
        """How long the game took from its first spit, without pauses."""
        return max(1, self.match.clock // _TICKS_A_TENTH)

    def enter_against_friend(self) -> None:
        if self.outcome == UNFINISHED or self.is_championship:  # guests set no records
            return
        self._enter_run()
        if self.outcome != TIE:
            won = self.outcome == self.seat
            self._saved.count(store.FRIEND_WINS if won else store.FRIEND_LOSSES)
        self._saved.set_record(store.SERIES_WINS, self.score[self.seat])
        self._saved.set_record(store.SERIES_LOSSES, self.score[1 - self.seat])

    def enter_against_computer(self, level: int) -> None:
        if self.outcome != UNFINISHED:
            self._enter_run()
        if self.outcome != self.seat:
            return
        wins, best_time = store.level_records(level)
        self._saved.count(wins)
        game, best = self.match, self._saved.records[best_time]
        aided = game.interrupted or game.hinted[self.seat] or game.rules != printed_rules()
        if not aided and (not best or self.tenths() < best):
            self._saved.set_record(best_time, self.tenths())
            self.is_best_time = True

    def _enter_run(self) -> None:
        run = self.match.best_runs[self.seat]
        if run >= _RUN_MIN and run > self._saved.records[store.LONGEST_RUN]:
            self._saved.set_record(store.LONGEST_RUN, run)
            self.is_longest_run = True

    def _copy_result(self) -> None:
        """This is the tick of the last card, so it allocates nothing."""
        session = self._session
        self.outcome, self.quit_by = session.outcome, session.quit_by
        self.score[0], self.score[1] = session.score
        self.crowned = session.championship.crowned
        self.next_player = session.championship.round
        self.closing_ticks = _LAST_CARD_TICKS if session.quit_by == NOBODY else 1
