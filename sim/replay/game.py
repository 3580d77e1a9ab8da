"""A game as its two packs and its plays: recording one, and running it through the rules."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from firmware.game.events import DEALT, ENDED, JUDGED, OUTCOME_NAMES, STARTED, UNFINISHED
from firmware.game.house_rules import printed_rules
from firmware.game.match import LANDED
from firmware.game.rules import EMPTY, NO_MOVE, Table
from firmware.game.session import Session
from firmware.ticks import TICK_MS

# The house rules that decide what fits and when a game ends, as printed.
PRINTED = {key: bool(printed_rules()[key]) for key in ("equal", "wrap", "play_out")}


class Move(NamedTuple):
    time_ms: int  # since the deal
    seat: int
    slot: int
    pile: int


class Turn(NamedTuple):
    """A change to the table: the moves that landed together, or none for a spit."""

    time_ms: int
    landed: tuple[Move, ...]


@dataclass
class Replay:
    packs: list[list[int]]
    first_claim: int
    moves: list[Move] = field(default_factory=list)
    rules: dict[str, bool] = field(default_factory=PRINTED.copy)
    extra_spits: list[list[int]] = field(default_factory=list)  # left and right, of buried cards

    def deal(self) -> Table:
        cards = bytearray(self.packs[0] + self.packs[1])
        table = Table(cards, len(self.packs[0]), self.first_claim)
        table.obey(dict(self.rules))
        return table

    def run(self, table: Table) -> Iterator[Turn]:
        """Play the game out on a table from `deal`, pausing after each change."""
        extra_spits = iter(self.extra_spits)
        yield from _due_spits(table, extra_spits, 0)
        for time_ms, group in itertools.groupby(self.moves, key=lambda move: move.time_ms):
            if table.outcome() != UNFINISHED:
                return
            together, by_seat = tuple(group), [NO_MOVE, NO_MOVE]
            for move in together:
                by_seat[move.seat] = move.slot * 2 + move.pile
            if landed := table.play(*by_seat):
                yield Turn(time_ms, tuple(move for move in together if landed >> move.seat & 1))
                yield from _due_spits(table, extra_spits, time_ms)

    def result(self) -> dict[str, Any]:
        table = self.deal()
        for _ in self.run(table):
            pass
        return {
            "outcome": OUTCOME_NAMES[table.outcome()],
            "cards_left": table.cards_left,
            "rows": [[None if card == EMPTY else card for card in row] for row in table.rows],
            "piles": list(table.piles),
        }


def _due_spits(table: Table, extra_spits: Iterator[list[int]], time_ms: int) -> Iterator[Turn]:
    while table.outcome() == UNFINISHED and table.is_stuck():
        if table.can_spit():
            table.spit()
        elif cards := next(extra_spits, None):
            for pile, card in enumerate(cards):
                table.spit_buried(pile, card)
        else:
            return
        yield Turn(time_ms, ())


class Recorder:
    """Looks on as a session steps, so that the firmware need not know about replays."""

    def __init__(self, on_game: Callable[[Replay], None]) -> None:
        self._on_game = on_game
        self._replay: Replay | None = None
        self._time_ms = 0

    def finish(self) -> None:
        replay, self._replay = self._replay, None
        if replay:
            self._on_game(replay)

    def observe(self, session: Session) -> None:
        self._time_ms += TICK_MS
        if session.events & DEALT:
            self.finish()
            packs = [list(session.match.table.pack_as_dealt(seat)) for seat in range(2)]
            rules = {key: bool(session.match.rules[key]) for key in PRINTED}
            self._replay, self._time_ms = Replay(packs, session.match.table.claim, rules=rules), 0
        if session.events & STARTED and self._replay:
            table = session.match.table
            # Only a buried card adds to a pile without leaving a player's hand.
            dug_up = sum(table.heights) + sum(table.cards_left) - len(table.cards)
            if dug_up > 2 * len(self._replay.extra_spits):
                self._replay.extra_spits.append(list(table.piles))
        if session.events & JUDGED and self._replay:
            for seat, move in enumerate(session.match.moves):
                if session.match.verdicts[seat] == LANDED:
                    self._replay.moves.append(Move(self._time_ms, seat, *divmod(move, 2)))
        if session.events & ENDED:
            self.finish()
