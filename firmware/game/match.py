"""One game in time: countdowns, fumbles, runs, and help for a player who is stuck."""

from micropython import const

from firmware.game.commands import ACTION_MASK, AGE_SHIFT, PLAY
from firmware.game.deck import Random
from firmware.game.events import (
    COUNTED,
    JUDGED,
    NOBODY,
    PROMPTED,
    STARTED,
    TIE,
    UNFINISHED,
    UNLOCKED,
)
from firmware.game.rules import EMPTY, MOVES, NO_MOVE, NUMBERS, Table

# What became of a seat's move.
NO_VERDICT = const(0)
LANDED = const(1)
BEATEN = const(2)  # it fitted a moment ago, but the opponent covered that card first
REFUSED = const(3)  # it does not fit, and the house rules have fumbles off
FUMBLED = const(4)  # it does not fit, and the player is locked out for a while

# Indexes into `tallies`. Add the seat to each.
PLAYED = const(0)
RACES_WON = const(2)
FUMBLES = const(4)

# How far the only player who can move has been prompted.
NUDGED = const(1)
HINTED = const(2)
PLAYED_FOR = const(3)

_COUNT_FROM = const(3)
_FIRST_COUNT_TICKS = const(70)  # for each number; under 3 s in all, even on a slow clock
CALL_TICKS = const(36)  # for the "Spit!" that follows the first countdown
_RESUME_COUNT_TICKS = const(60)
_SPIT_COUNT_TICKS = const(35)
_NUDGE_TICKS = const(300)
_HINT_TICKS = const(600)
_AUTOPLAY_TICKS = const(1500)
_BEATEN_TICKS = const(80)  # a move aimed at a card covered this recently is no fumble
LOCKOUT_TICKS = (40, 80, 160, 240)  # each fumble locks a player out for longer
_PLAYS_TO_FORGIVE = const(3)  # this many good plays take back one step of LOCKOUT_TICKS
_CLOCK_MAX_TICKS = const(1 << 29)  # a table left for weeks must stay a small integer
_DEAD_HEAT_MS = const(2)  # the key scans of two consoles cannot tell closer presses apart


def _move(command: int) -> int:
    move = (command & ACTION_MASK) - PLAY
    return move if 0 <= move < MOVES else NO_MOVE


def _earlier(command0: int, command1: int) -> int:
    lead = (command0 >> AGE_SHIFT) - (command1 >> AGE_SHIFT)
    if -_DEAD_HEAT_MS <= lead <= _DEAD_HEAT_MS:
        return TIE
    return 0 if lead > 0 else 1


class Match:
    def __init__(self, table: Table, rules: "dict[str, int]", random: Random) -> None:
        """Begin the first countdown, on a table that has just been dealt."""
        self.table = table
        self.rules = rules
        self._random = random
        table.obey(rules)
        self.moves = [NO_MOVE, NO_MOVE]  # this tick's, by seat
        self.verdicts = bytearray(2)
        self.owners = [NOBODY, NOBODY]  # who played each top card
        self.lockouts = [0, 0]  # ticks left
        self.strikes = bytearray(2)  # fumbles not yet forgiven, as an index into LOCKOUT_TICKS
        self.good_plays = bytearray(2)
        self.runs = bytearray(2)  # cards in a row, with no spit or opposing card between
        self.best_runs = bytearray(2)
        self.tallies = [0] * 6  # see PLAYED
        self.hinted = bytearray(2)  # the most help that each has had: 0, HINTED or PLAYED_FOR
        # By seat and covered card: the time until which a move that fitted it counts as BEATEN.
        self._excused_until = [0] * (2 * NUMBERS)
        self.outcome = UNFINISHED
        self.clock = 0  # ticks since the first spit, less pauses
        self.interrupted = False
        self.frozen = True  # no timer but the countdown runs
        self._await_move(NOBODY)
        self._count_down(_FIRST_COUNT_TICKS, CALL_TICKS)

    def interrupt(self) -> None:
        """Stop play. It goes on after a countdown."""
        self.interrupted = self.interrupted or self.clock > 0
        self.frozen = True
        self._count_down(_RESUME_COUNT_TICKS)

    def count(self) -> int:
        """The number that the countdown shows, or 0 for "Spit!" and in play."""
        return (self.countdown - self._call_ticks + self._count_ticks - 1) // self._count_ticks

    def step(self, command0: int, command1: int) -> int:
        """Run one tick, and say what changed."""
        events = 0 if self.frozen else self._run_timers()
        if self.countdown:
            return events | self._run_countdown()
        moves = self.moves
        moves[0] = _move(command0) if command0 and not self.lockouts[0] else NO_MOVE
        moves[1] = _move(command1) if command1 and not self.lockouts[1] else NO_MOVE
        if self.awaited != NOBODY:
            events |= self._prompt()
        if moves[0] != NO_MOVE or moves[1] != NO_MOVE:
            self._judge(_earlier(command0, command1))
            events |= JUDGED
        return events

    def _count_down(self, ticks_a_number: int, call_ticks: int = 0) -> None:
        self._count_ticks, self._call_ticks = ticks_a_number, call_ticks
        self.countdown = _COUNT_FROM * ticks_a_number + call_ticks

    def _run_timers(self) -> int:
        if self.clock < _CLOCK_MAX_TICKS:
            self.clock += 1
        lockouts = self.lockouts
        if not lockouts[0] and not lockouts[1]:
            return 0
        events = 0
        for seat in range(2):
            if lockouts[seat]:
                lockouts[seat] -= 1
                if not lockouts[seat]:
                    events = UNLOCKED
        return events

    def _run_countdown(self) -> int:
        self.countdown -= 1
        if self.countdown:
            return (
                COUNTED if (self.countdown - self._call_ticks + 1) % self._count_ticks == 0 else 0
            )
        self.frozen = False
        table = self.table
        if not table.is_stuck():  # play was only interrupted
            return STARTED
        for seat in range(2):
            self.runs[seat] = 0
            if table.pack_size(seat) or table.pack_size(1 - seat) != 1:
                self.owners[seat] = NOBODY
        if table.can_spit():
            table.spit()
        else:
            self._dig(0)
            self._dig(1)
        self._survey()
        return STARTED

    def _dig(self, pile: int) -> None:
        """Spit a buried card, drawn at random."""
        buried = self.table.buried
        count = sum(buried) - buried[EMPTY]
        if count:
            depth, card = self._random.below(count), 0
            while depth >= buried[card]:
                depth -= buried[card]
                card += 1
            self.table.spit_buried(pile, card)

    def _prompt(self) -> int:
        """Hurry the only player who can move, so that a loser cannot stall."""
        seat = self.awaited
        self.waited += 1
        if self.waited == _NUDGE_TICKS or self.waited == _HINT_TICKS:
            self.prompt += 1
            if self.prompt == HINTED and not self.hinted[seat]:
                self.hinted[seat] = HINTED
            return PROMPTED
        if self.waited == _AUTOPLAY_TICKS:
            self.moves[seat] = self.table.first_move(seat)
            self.hinted[seat] = PLAYED_FOR
        return 0

    def _judge(self, earlier: int) -> None:
        table = self.table
        left, right = table.piles
        landed = table.play(self.moves[0], self.moves[1], earlier)
        for seat in range(2):
            if landed >> seat & 1:
                self._reward(seat, right if self.moves[seat] & 1 else left)
        for seat in range(2):
            if not landed >> seat & 1:
                self.verdicts[seat] = self._refuse(seat)
                if landed:
                    self.runs[seat] = 0
        if landed:
            self._survey()

    def _reward(self, seat: int, covered: int) -> None:
        self.verdicts[seat] = LANDED
        self.owners[self.moves[seat] & 1] = seat
        # The opponent may already be reaching for the card that was on top.
        self._excused_until[(1 - seat) * NUMBERS + covered] = self.clock + _BEATEN_TICKS + 1
        is_own = self.waited < _AUTOPLAY_TICKS  # a card that is played for you counts for nothing
        self.tallies[PLAYED + seat] += is_own
        self.runs[seat] = self.runs[seat] + 1 if is_own else 0
        if self.runs[seat] > self.best_runs[seat]:
            self.best_runs[seat] = self.runs[seat]
        if self.strikes[seat]:
            self.good_plays[seat] += 1
            if self.good_plays[seat] == _PLAYS_TO_FORGIVE:
                self.good_plays[seat] = 0
                self.strikes[seat] -= 1

    def _refuse(self, seat: int) -> int:
        move = self.moves[seat]
        card = EMPTY if move == NO_MOVE else self.table.rows[seat][move >> 1]
        if card == EMPTY:
            return NO_VERDICT
        for top in range(NUMBERS):
            if self.clock < self._excused_until[seat * NUMBERS + top] and self.table.fits(
                card, top
            ):
                self.tallies[RACES_WON + 1 - seat] += 1
                return BEATEN
        self.tallies[FUMBLES + seat] += 1
        if not self.rules["fumbles"]:
            return REFUSED
        self.lockouts[seat] = LOCKOUT_TICKS[self.strikes[seat]]
        if self.strikes[seat] < len(LOCKOUT_TICKS) - 1:
            self.strikes[seat] += 1
        self.good_plays[seat] = 0
        return FUMBLED

    def _survey(self) -> None:
        """After any card moves: is the game over, is a spit due, or is one player awaited?"""
        table = self.table
        can0, can1 = table.can_move(0), table.can_move(1)
        self._await_move(NOBODY if can0 == can1 else 0 if can0 else 1)
        self.outcome = table.outcome()
        if not can0 and not can1 and self.outcome == UNFINISHED:
            self._count_down(_SPIT_COUNT_TICKS)

    def _await_move(self, seat: int) -> None:
        self.awaited = seat
        self.waited = self.prompt = 0
