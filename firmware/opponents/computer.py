"""The computer, at one level of the ladder."""

from micropython import const

from firmware.draw.index import FIRST_COMPUTER_FACE, PORTRAIT, SHEETS
from firmware.game.commands import NOTHING, PLAY, QUIT, READY
from firmware.game.deck import Random
from firmware.game.events import DEALT, LOBBY, RUNNING
from firmware.game.lobby import Lobby
from firmware.game.match import Match
from firmware.game.roster import COLOUR
from firmware.game.rules import MOVES, NO_MOVE, Table
from firmware.game.session import Session
from firmware.opponents.levels import BLOCKS, HOARDS, LEVELS, PLANS, WAITS
from firmware.opponents.opponent import Local

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device

_REACH_TICKS_MIN = const(27)  # from decision to press: over 250 ms even on a fast clock
_PATIENCE = const(5)  # the most chances in a row that a level which WAITS passes up
_GIFT_CARDS = const(3)  # such a level stops waiting once you lead by this many
_BROODING = const(2)  # a level that HOARDS thinks this many times as long before a run
_RUN_TICKS = const(2)  # such a level notices each later card of the run in this time

_NAP_MS = const(4)


def face_of(level: int) -> int:
    """A level with no face of its own borrows the last."""
    return min(FIRST_COMPUTER_FACE + level, SHEETS[PORTRAIT][4] - 1)


class Brain:
    """How the computer plays: it looks, decides, and then takes time to move its thumb.

    It reads only the two rows, the two top cards and the counts.
    """

    def __init__(self, match: Match, seat: int, level: int, random: Random) -> None:
        self._match = match
        self._seat = seat
        self._random = random
        _, self._card_ticks, self._slips, self._skill, _ = LEVELS[level]
        self._ticks = 0  # until it next acts
        self._move = NO_MOVE  # what its thumb is on the way to
        self._looking = False
        self._waits = 0  # chances passed up since its last move
        self._can_move = False  # as last seen. If False, it looks again only after an event.

    def command(self, events: int) -> int:
        """What it does this tick. `events` is what the last one changed."""
        if self._match.countdown:
            self._move = NO_MOVE
            self._looking = False
            self._ticks = 0
            return NOTHING
        if self._ticks:
            self._ticks -= 1
            if self._ticks:
                return NOTHING
        if self._move != NO_MOVE:
            command = PLAY + self._move
            self._move = NO_MOVE
            return command
        if self._looking:
            self._decide(self._match.table)
        elif events or self._can_move:
            self._look(self._match.table)
        return NOTHING

    def _look(self, table: Table) -> None:
        """Start noticing a move, if there is one."""
        self._can_move = table.can_move(self._seat)
        if self._can_move:
            self._looking = True
            mean = self._card_ticks - self._reach_ticks()
            if self._skill & HOARDS:
                mean = _RUN_TICKS if self._match.runs[self._seat] else mean * _BROODING
            self._ticks = mean // 2 + self._random.below(mean)

    def _reach_ticks(self) -> int:
        return max(_REACH_TICKS_MIN, self._card_ticks // 5)

    def _decide(self, table: Table) -> None:
        self._looking = False
        if self._skill & WAITS and self._waits < _PATIENCE and self._can_wait(table):
            self._waits += 1
            return
        best = self._waits = 0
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

    def _can_wait(self, table: Table) -> bool:
        """The other player has a card to play, and is not yet well ahead."""
        left, other = table.cards_left, 1 - self._seat
        return left[self._seat] < left[other] + _GIFT_CARDS and table.can_move(other)

    def _worth(self, table: Table, move: int) -> int:
        worth = 0
        card = table.rows[self._seat][move >> 1]
        if self._skill & PLANS:
            for mine in table.rows[self._seat]:
                worth += table.fits(mine, card)
        if self._skill & BLOCKS:
            for theirs in table.rows[1 - self._seat]:
                worth += table.fits(theirs, table.piles[move & 1]) - table.fits(theirs, card)
        return worth


class Computer(Local):
    has_levels = True

    def __init__(self, session: Session, device: "Device", level: int, idle_ticks: int) -> None:
        """It is not ready for `idle_ticks`, in which a console on the cable may be found."""
        super().__init__(device.now())
        self._session = session
        self._entropy = device.entropy
        self._idle_ticks = idle_ticks
        self._brain: Brain | None = None
        self.ticks_early = True  # nobody else is pressing, so there is no race to time
        self.nap_ms = _NAP_MS
        self.choose_level(level)

    def choose_level(self, level: int) -> None:
        self.level, self.name = level, LEVELS[level][0]

    def agree(self, action: int, time: int) -> None:
        self.outbox.put(action, time)
        if action == QUIT:
            self.other_outbox.put(action, time)

    def describe(self) -> "tuple[str, str, str]":
        return "Opponent", self.name, LEVELS[self.level][4]

    def person(self, lobby: Lobby, slot: int) -> "tuple[str, int, int]":
        if slot == 1:
            return self.name, face_of(self.level), lobby.roster.profiles[slot][COLOUR]
        return super().person(lobby, slot)

    def why_fixed(self, lobby: Lobby, slot: int) -> str:
        return "The computer" if slot else ""

    def _think(self) -> int:
        session = self._session
        if session.events & DEALT:
            random = Random(self._entropy(), self._entropy())
            self._brain = Brain(session.match, 1, self.level, random)
        if session.phase == RUNNING and self._brain is not None:
            return self._brain.command(session.events)
        if session.phase == LOBBY:
            self._brain = None  # this frees the last game's memory too
        if self._idle_ticks:
            self._idle_ticks -= 1
        elif session.phase == LOBBY and not session.lobby.ready[1]:
            return READY
        return NOTHING
