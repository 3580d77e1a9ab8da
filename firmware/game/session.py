"""All that two players share. Only `step` changes it, so two copies fed alike stay alike."""

from micropython import const

from firmware.game import events
from firmware.game.commands import ACTION_MASK, AGE_SHIFT, HOLD, PAUSE, PLAY, QUIT, RESUME
from firmware.game.deck import Random, deal
from firmware.game.digest import Digest
from firmware.game.events import LOBBY, NOBODY, PAUSED, RUNNING, SHUFFLING, UNFINISHED
from firmware.game.lobby import Lobby
from firmware.game.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.deck import Dealer

SHUFFLE_TICKS = const(50)
_KEEP_TICKS = const(50)  # after a game, until its memory is freed
_SETTLE_TICKS = const(3)  # the final hash waits this long, so the last card is drawn first


class Session:
    match: Match  # from the deal, until soon after the game
    _digest: "Digest | None"

    def __init__(self, dealer: "Dealer | None" = None) -> None:
        """A `dealer` takes the place of `deck.deal`."""
        self._dealer = dealer or deal
        self.reset(0, 0)

    def reset(self, seed0: int, seed1: int, hashed: bool = False) -> None:
        """Forget everything, so that two consoles with the same seeds start out the same."""
        self._seeds = [seed0, seed1]
        self._hashed, self._is_hash_due = hashed, False
        self._forget_game()
        self.lobby = Lobby()
        self.phase = LOBBY
        self.hash = self.events = self.games = self.shuffled_ticks = self._kept_ticks = 0
        self.outcome = UNFINISHED
        self.paused_by = self.quit_by = NOBODY

    def is_in_play(self) -> bool:
        """Whether the game's clock is running."""
        return self.phase == RUNNING and not self.match.frozen

    def step(self, command0: int, command1: int) -> None:
        """Run one tick. Afterwards `events` says what changed."""
        self.events = 0
        if self.phase == RUNNING:
            self.events = self.match.step(command0, command1)
            if self.match.outcome != UNFINISHED:
                self._end(self.match.outcome)
        elif self.phase == SHUFFLING:
            self._shuffle()
        elif self._kept_ticks:
            self._kept_ticks -= 1
            if not self._kept_ticks:
                self._forget_game()
            elif self._digest and self._kept_ticks == _KEEP_TICKS - _SETTLE_TICKS:
                self.hash = self._digest.whole(self.hash)  # so a mismatch shows before scoring
                self._digest = None
        if (command0 or command1) and not self.events & (events.DEALT | events.ENDED):
            action0, action1 = command0 & ACTION_MASK, command1 & ACTION_MASK
            if self.phase != RUNNING and self.phase != PAUSED:
                self._step_lobby(command0, command1)
            elif 0 < action0 < PLAY or 0 < action1 < PLAY:  # Match.step has handled any PLAY
                self._step_game(action0, action1)
        # Hash on every other tick at most, and never on one with events, which has drawing to do.
        self._is_hash_due = not (self._is_hash_due or self.events)
        if self._is_hash_due and self._digest is not None:
            self.hash = self._digest(self.hash)

    def _step_lobby(self, command0: int, command1: int) -> None:
        lobby = self.lobby
        self.events = events.COMMANDED
        # Changes come second, so that one also undoes a "ready" of the same tick.
        lobby.get_ready(0, command0 & ACTION_MASK)
        lobby.get_ready(1, command1 & ACTION_MASK)
        lobby.change(0, command0 & ACTION_MASK, command0 >> AGE_SHIFT)
        lobby.change(1, command1 & ACTION_MASK, command1 >> AGE_SHIFT)
        # Until the deal, either can still back out.
        self.phase = SHUFFLING if lobby.ready[0] and lobby.ready[1] else LOBBY
        if self.phase == LOBBY:
            self.shuffled_ticks = 0

    def _step_game(self, action0: int, action1: int) -> None:
        if action0 == QUIT or action1 == QUIT:
            self.quit_by = int(action0 != QUIT)
            self._end(UNFINISHED if action0 == action1 else 1 - self.quit_by)
        else:
            self._interrupt(0, action0)
            self._interrupt(1, action1)

    def _interrupt(self, seat: int, action: int) -> None:
        if action == PAUSE and self.phase == RUNNING:
            self.phase, self.paused_by = PAUSED, seat
        elif action == RESUME and self.phase == PAUSED:
            self.phase = RUNNING
        elif action != HOLD:
            return
        self.match.interrupt()
        self.events |= events.COMMANDED

    def _shuffle(self) -> None:
        self.shuffled_ticks += 1
        if self.shuffled_ticks < SHUFFLE_TICKS:
            return
        self._forget_game()
        lobby, random = self.lobby, Random(self._seeds[0] + self.games, self._seeds[1])
        rules = dict(lobby.rules, head_start=lobby.head_start())
        self.match = Match(self._dealer(rules, random), rules, random)
        self.outcome = UNFINISHED
        self.paused_by = self.quit_by = NOBODY
        lobby.ready[0] = lobby.ready[1] = self.shuffled_ticks = self._kept_ticks = 0
        self.phase, self.events = RUNNING, events.DEALT
        self._digest = Digest(self) if self._hashed else None

    def _forget_game(self) -> None:
        self.match = self._digest = None  # type: ignore[assignment]

    def _end(self, outcome: int) -> None:
        self.outcome, self.phase = outcome, LOBBY
        self.games += 1
        self._kept_ticks = _KEEP_TICKS
        self.lobby.series.record(outcome)
        self.events |= events.ENDED
