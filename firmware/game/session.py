"""All that two players share. Only `step` changes it, so two copies fed alike stay alike."""

from micropython import const

from firmware.game import commands
from firmware.game.championship import Championship
from firmware.game.events import COMMANDED, DEALT, ENDED, NOBODY, TIE, UNFINISHED
from firmware.game.house_rules import HOUSE_RULES, printed_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.game.deck import Random
    from firmware.game.match import Match
    from firmware.game.rules import Table

    Dealer = Callable[[dict[str, int], Random], Table]

# Phases
LOBBY = const(0)  # before and between games
SHUFFLING = const(1)
RUNNING = const(2)
PAUSED = const(3)

SHUFFLE_TICKS = const(32)


class Session:
    match: "Match"  # the latest, from the first deal on

    def __init__(self, dealer: "Dealer | None" = None) -> None:
        """A `dealer` takes the place of `deck.deal`."""
        self._dealer = dealer
        self.championship = Championship()
        self.ready = bytearray(2)
        self.score = [0, 0]
        self.reset(0, 0)

    def reset(self, seed0: int, seed1: int, hashed: bool = False) -> None:
        """Forget everything, so that two consoles with the same seeds start out the same."""
        self._seeds = [seed0, seed1]
        self._hashed = hashed
        self._digest: Callable[[int], int] | None = None
        self.rules = printed_rules()
        self.phase = LOBBY
        self.hash = self.events = self.games = self.shuffled_ticks = 0
        self.outcome = UNFINISHED
        self.paused_by = self.quit_by = NOBODY
        self.championship.crowned = False
        self._start_series()

    def step(self, command0: int, command1: int) -> None:
        """Run one tick. Afterwards `events` says what changed."""
        self.events = 0
        if self.phase == RUNNING:
            self.events = self.match.step(command0, command1)
            if self.match.outcome != UNFINISHED:
                self._end(self.match.outcome)
        elif self.phase == SHUFFLING:
            self._shuffle()
        if (command0 or command1) and not self.events & (DEALT | ENDED):
            in_game = self.phase == RUNNING or self.phase == PAUSED
            obey = Session._step_game if in_game else Session._step_lobby
            obey(self, command0 & commands.ACTION_MASK, command1 & commands.ACTION_MASK)
        if self._digest:
            self.hash = self._digest(self.hash)

    def _step_lobby(self, action0: int, action1: int) -> None:
        self.events = COMMANDED
        # Rules come second, so that a change also undoes a "ready" of the same tick.
        self._set_ready(0, action0)
        self._set_ready(1, action1)
        self._set_rule(action0)
        self._set_rule(action1)
        # Until the deal, either can still back out.
        self.phase = SHUFFLING if self.ready[0] and self.ready[1] else LOBBY
        if self.phase == LOBBY:
            self.shuffled_ticks = 0

    def _set_ready(self, seat: int, action: int) -> None:
        if action == commands.READY or action == commands.NOT_READY or action == commands.HOLD:
            self.ready[seat] = action == commands.READY

    def _set_rule(self, action: int) -> None:
        rule = (action - commands.CHANGE_RULE) >> 1
        if action == commands.END_CHAMPIONSHIP and self.championship.is_on():
            self.rules["players"] = 2
            self._start_series()
        elif 0 <= rule < len(HOUSE_RULES):
            key, _, values, _ = HOUSE_RULES[rule]
            if key == "players" and self.championship.round > 1:
                return  # a slip of the thumb must not throw away a championship
            step = -1 if action & 1 else 1
            self.rules[key] = values[(values.index(self.rules[key]) + step) % len(values)]
            self.ready[0] = self.ready[1] = False
            if key == "players":
                self._start_series()

    def _step_game(self, action0: int, action1: int) -> None:
        if action0 == commands.QUIT or action1 == commands.QUIT:
            self.quit_by = int(action0 != commands.QUIT)
            self._end(UNFINISHED if action0 == action1 else 1 - self.quit_by)
        else:
            self._interrupt(0, action0)
            self._interrupt(1, action1)

    def _interrupt(self, seat: int, action: int) -> None:
        if action == commands.PAUSE and self.phase == RUNNING:
            self.phase = PAUSED
            self.paused_by = seat
        elif action == commands.RESUME and self.phase == PAUSED:
            self.phase = RUNNING
        elif action != commands.HOLD:
            return
        self.match.interrupt()
        self.events |= COMMANDED

    def _start_series(self) -> None:
        self.championship.start(self.rules["players"])
        for seat in range(2):
            self.score[seat] = self.ready[seat] = 0

    def _shuffle(self) -> None:
        self.shuffled_ticks += 1
        if self.shuffled_ticks < SHUFFLE_TICKS:
            return
        # The menu has no time to compile these. screens/shuffle.py has just done it.
        from firmware.game import deck, digest, match

        random = deck.Random(self._seeds[0] + self.games, self._seeds[1])
        table = (self._dealer or deck.deal)(self.rules, random)
        self.match = match.Match(table, dict(self.rules))
        self.outcome = UNFINISHED
        self.paused_by = self.quit_by = NOBODY
        self.ready[0] = self.ready[1] = self.shuffled_ticks = 0
        self.phase = RUNNING
        self.events = DEALT
        self._digest = digest.Digest(self) if self._hashed else None

    def _end(self, outcome: int) -> None:
        self.outcome = outcome
        self.games += 1
        if outcome < TIE:
            self.score[outcome] += 1
        self.championship.record(outcome)
        self.phase = LOBBY
        self.events |= ENDED
