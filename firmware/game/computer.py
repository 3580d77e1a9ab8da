"""The computer player: it looks, decides, and then takes time to move its thumb."""

from micropython import const

from firmware.game.commands import NOTHING, PLAY, READY
from firmware.game.deck import Random
from firmware.game.rules import MOVES, NO_MOVE, Table, fits
from firmware.game.session import LOBBY, RUNNING, Session

# Name, mean ticks a card, slips in a hundred, and how well it chooses:
# 0 takes any move, 1 sets up its own next card, 2 also blocks the opponent's.
LEVELS = (
    ("Sleepy", 250, 8, 0),
    ("Steady", 180, 6, 0),
    ("Quick", 132, 4, 1),
    ("Sharp", 100, 3, 2),
    ("Demon", 73, 1, 2),
)

_REACH_TICKS_MIN = const(27)  # from decision to press: over 250 ms even on a fast clock
_FIRST_READY_TICKS = const(100)  # gives a console on the cable time to be found first


class Computer:
    """Reads only the two rows and the two top cards."""

    def __init__(self, session: Session, seat: int, random: Random) -> None:
        self._session = session
        self._seat = seat
        self._random = random
        self._move = NO_MOVE  # what its thumb is on the way to
        self._looking = False
        self._can_move = False  # as last seen; saves looking while nothing changes
        self.set_level(0)
        self.sit_down()

    def sit_down(self) -> None:
        self._ticks = _FIRST_READY_TICKS  # until it next acts

    def set_level(self, level: int) -> None:
        _, self._card_ticks, self._slips, self._skill = LEVELS[level]

    def command(self) -> int:
        """What it does this tick."""
        session = self._session
        if self._ticks:
            self._ticks -= 1
        if session.phase != RUNNING or session.match.countdown:
            self._move = NO_MOVE
            self._looking = False
            if session.phase == LOBBY:
                return NOTHING if self._ticks or session.ready[self._seat] else READY
            self._ticks = 0
            return NOTHING
        if self._ticks:
            return NOTHING
        if self._move != NO_MOVE:
            command = PLAY + self._move
            self._move = NO_MOVE
            return command
        if self._looking:
            self._decide(session.table)
        elif session.events or self._can_move:
            self._look(session.table)
        return NOTHING

    def _look(self, table: Table) -> None:
        """Start noticing a move, if there is one."""
        self._can_move = table.first_move(self._seat) != NO_MOVE
        if self._can_move:
            self._looking = True
            mean = self._card_ticks - self._reach_ticks()
            self._ticks = mean // 2 + self._random.below(mean)

    def _reach_ticks(self) -> int:
        return max(_REACH_TICKS_MIN, self._card_ticks // 5)

    def _decide(self, table: Table) -> None:
        self._looking = False
        best = 0
        for move in range(MOVES):
            if table.allows(self._seat, move):
                worth = self._worth(table, move) * MOVES + self._random.below(MOVES)
                if self._move == NO_MOVE or worth > best:
                    self._move = move
                    best = worth
        if self._move != NO_MOVE:
            self._ticks = self._reach_ticks()
            if self._random.below(100) < self._slips:
                self._move ^= 1  # the wrong pile

    def _worth(self, table: Table, move: int) -> int:
        worth = 0
        card = table.rows[self._seat][move >> 1]
        if self._skill > 0:
            for mine in table.rows[self._seat]:
                worth += fits(mine, card)
        if self._skill > 1:
            for theirs in table.rows[1 - self._seat]:
                worth += fits(theirs, table.piles[move & 1]) - fits(theirs, card)
        return worth
