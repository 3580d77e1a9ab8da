"""All that two players share. Only `step` changes it, so two copies fed alike stay alike."""

from micropython import const

from firmware.game import commands
from firmware.game.championship import Championship
from firmware.game.commands import ACTION_MASK, AGE_SHIFT, CHANGE_RULE, PLAY
from firmware.game.deck import Random, shuffle
from firmware.game.match import NOBODY, Match
from firmware.game.rules import MOVES, NO_MOVE, TIE, UNFINISHED, Table

# Phases
LOBBY = const(0)  # before and between games
RUNNING = const(1)
PAUSED = const(2)

# What changed in a step, as bits above those of match.py.
DEALT = const(64)
ENDED = const(128)
COMMANDED = const(256)  # someone did something other than play a card

# House rules, and the values that each steps through. The first is the default.
DECK = const(0)
FUMBLES = const(1)
HEAD_START = const(2)  # cards moved from seat 0's pack to seat 1's
PLAYERS = const(3)
RULE_VALUES = (
    (60, 80, 100, 40),
    (1, 0),
    (0, 1, 2, 3, 4, 5, 6, 7, 8, -8, -7, -6, -5, -4, -3, -2, -1),
    (2, 3, 4, 5, 6, 7, 8),
)
CARDS_MAX = max(RULE_VALUES[DECK])

_DEAD_HEAT_MS = const(2)  # the key scans of two consoles cannot tell closer presses apart


def _move(command: int) -> int:
    move = (command & ACTION_MASK) - PLAY
    return move if 0 <= move < MOVES else NO_MOVE


def _earlier(command0: int, command1: int) -> int:
    lead = (command0 >> AGE_SHIFT) - (command1 >> AGE_SHIFT)
    if -_DEAD_HEAT_MS <= lead <= _DEAD_HEAT_MS:
        return TIE
    return 0 if lead > 0 else 1


class Session:
    def __init__(self) -> None:
        self.random = Random(0)
        self.table = Table(bytearray(CARDS_MAX))
        self.match = Match(self.table)
        self.championship = Championship()
        self.choices = bytearray(len(RULE_VALUES))  # indexes RULE_VALUES
        self.ready = bytearray(2)
        self.score = [0, 0]
        self.reset(0, 0)

    def reset(self, seed0: int, seed1: int) -> None:
        """Forget everything, so that two consoles with the same seeds start out the same."""
        self.random.seed(seed0, seed1)
        for rule in range(len(RULE_VALUES)):
            self.choices[rule] = 0
        for index in range(CARDS_MAX):
            self.table.cards[index] = 0
        self.games = 0
        self._start_series()
        self._set_table(0, 0, 0)
        self.phase = LOBBY
        self.events = 0

    def rule(self, rule: int) -> int:
        return RULE_VALUES[rule][self.choices[rule]]

    def step(self, command0: int, command1: int) -> None:
        """Run one tick. Afterwards `events` says what changed."""
        self.events = 0
        if self.phase == RUNNING:
            if command0 or command1:
                earlier = _earlier(command0, command1)
                self.events = self.match.step(_move(command0), _move(command1), earlier)
            else:
                self.events = self.match.step(NO_MOVE, NO_MOVE, TIE)
            if self.match.outcome != UNFINISHED:
                self._end(self.match.outcome)
                return
        if command0 or command1:
            if self.phase == LOBBY:
                self._step_lobby(command0 & ACTION_MASK, command1 & ACTION_MASK)
            else:
                self._step_game(command0 & ACTION_MASK, command1 & ACTION_MASK)

    def _step_lobby(self, action0: int, action1: int) -> None:
        self.events = COMMANDED
        # Rules come second, so that a change also undoes a "ready" of the same tick.
        self._set_ready(0, action0)
        self._set_ready(1, action1)
        self._set_rule(action0)
        self._set_rule(action1)
        if self.ready[0] and self.ready[1]:
            self._deal()
            self.phase = RUNNING
            self.events |= DEALT

    def _set_ready(self, seat: int, action: int) -> None:
        if action == commands.READY or action == commands.NOT_READY:
            self.ready[seat] = action == commands.READY

    def _set_rule(self, action: int) -> None:
        rule = (action - CHANGE_RULE) >> 1
        if action == commands.QUIT and self.championship.is_on():
            self.choices[PLAYERS] = 0
            self._start_series()
        elif 0 <= rule < len(RULE_VALUES):
            if rule == PLAYERS and self.championship.round > 1:
                return  # a slip of the thumb must not throw away a championship
            step = -1 if action & 1 else 1
            self.choices[rule] = (self.choices[rule] + step) % len(RULE_VALUES[rule])
            self.ready[0] = self.ready[1] = False
            if rule == PLAYERS:
                self._start_series()

    def _step_game(self, action0: int, action1: int) -> None:
        if action0 == commands.QUIT or action1 == commands.QUIT:
            self.given_up = True
            self._end(UNFINISHED if action0 == action1 else 1 if action0 == commands.QUIT else 0)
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
        self.championship.start(self.rule(PLAYERS))
        for seat in range(2):
            self.score[seat] = self.ready[seat] = 0

    def _deal(self) -> None:
        size = self.rule(DECK)
        size0 = size // 2 - self.rule(HEAD_START)
        shuffle(self.table.cards, size, self.random)
        self._set_table(size0, size - size0, self.random.below(2))

    def _set_table(self, size0: int, size1: int, claim: int) -> None:
        self.table.deal(size0, size1, claim)
        self.match.start(self.rule(FUMBLES) == 1)
        self.ready[0] = self.ready[1] = False
        self.paused_by = NOBODY
        self.outcome = UNFINISHED
        self.given_up = False

    def _end(self, outcome: int) -> None:
        self.outcome = outcome
        self.games += 1
        if outcome < TIE:
            self.score[outcome] += 1
        self.championship.record(outcome)
        self.phase = LOBBY
        self.events |= ENDED
