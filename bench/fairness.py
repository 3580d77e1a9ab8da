"""Races two emulated thumbs for one pile, at random moments within the tick.

The table is rigged so that every play is a contest. Buttons, pacing, the link and the judging are
the game's own.
"""

import random
from dataclasses import replace

from bench import ways
from bench.figures import Figure
from bench.rig import Rig, Setup
from firmware.screens.table import spots
from firmware.screens.table.view import FAR, NEAR, NO_COLOUR
from sim.scripted.bot import ARROWS
from sim.scripted.reader import read_spot

_LEAD_MS = 8


class _Track:
    def __init__(self, setup: Setup, claim: int = -1) -> None:
        """Given a `claim`, that seat wins every dead heat."""
        self._rig = rig = Rig(setup.linked.rigged(f"endless_table({claim})"))
        self._rng = random.Random(setup.seeds[0])
        walk = ways.Walk(rig, rig.consoles, rig.cable)
        rig.wait_for_menus()
        walk.meet()
        walk.deal(rig.consoles)
        rig.wait_for(lambda: ways.has_spat(rig.consoles))
        rig.advance(50)
        self.fast_seat = int("seat=1" in rig.consoles[0].logged("spit: deal")[0][1])
        self._top = 0

    def race(self, lead_ms: float, by_stick: bool = False) -> int:
        """Console 0, the fast one, leads by `lead_ms`. Returns the console that won."""
        rig, consoles = self._rig, self._rig.consoles
        self._top = card = 1 - self._top
        held, timed = ("a", ARROWS[card]) if by_stick else (ARROWS[card], "a")
        rig.advance(10 * self._rng.random())
        for console in consoles:
            console.press(held)
        rig.advance(25)
        consoles[lead_ms < 0].press(timed)
        rig.advance(abs(lead_ms))
        consoles[lead_ms >= 0].press(timed)
        rig.advance(35)
        owners = []
        for console in consoles:
            console.release(held)
            console.release(timed)
        rig.advance(45)
        for console in consoles:
            caps = [read_spot(console.pixels, spots.CAPS + 2 * side + 1) for side in (NEAR, FAR)]
            is_plain = [cap is not None and cap % (NO_COLOUR + 2) == NO_COLOUR for cap in caps]
            is_clear = read_spot(console.pixels, 1) == card and sum(is_plain) == 1
            owners.append(is_plain.index(False) if is_clear else None)
        if owners not in ([NEAR, FAR], [FAR, NEAR]):
            raise RuntimeError(f"the screens show no single winner: {owners}")
        return owners.index(NEAR)


def _both_seatings(setup: Setup) -> list[Setup]:
    """Swapping the seeds swaps the seats, so seat and clock are measured apart."""
    return [replace(setup, seeds=seeds) for seeds in ((1, 2), (2, 1))]


def dead_heats(setup: Setup, count: int, by_stick: bool = False) -> list[Figure]:
    fast_wins = seat0_wins = 0
    for seating in _both_seatings(setup):
        track = _Track(seating)
        winners = [track.race(0, by_stick) for _ in range(count // 2)]
        fast_wins += winners.count(0)
        seat0_wins += winners.count(track.fast_seat)
    budget = () if by_stick else (45, 55)
    return [
        Figure(f"Dead heats won by {who}, of {count}", 100 * wins / count, "%", *budget)
        for who, wins in (("seat 0", seat0_wins), ("the faster clock", fast_wins))
    ]


def leads(setup: Setup, count: int, by_stick: bool = False) -> list[Figure]:
    """The later player holds the claim throughout, so every doubt goes against the leader.

    A run of cards is counted in one byte, so no leader may win more than 255 races.
    """
    figures = []
    for claim in (0, 1):
        track = _Track(setup, claim)
        leader = int(track.fast_seat == claim)
        lead_ms = -_LEAD_MS if leader else _LEAD_MS
        wins = sum(track.race(lead_ms, by_stick) == leader for _ in range(count))
        name = f"{_LEAD_MS} ms leads won by the {('faster', 'slower')[leader]} clock, of {count}"
        figures.append(Figure(name, wins, least=count))
    return figures
