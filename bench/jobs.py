"""What the benchmark runs, and the faults that are planted to prove that it can fail."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from bench import baseline, fairness, memory, pairing, play, power_cuts, recovery, size, waits
from bench.figures import Figure
from bench.rig import Setup
from tools.tour import ONE_TOUCH

PARTS = (
    "size",
    "memory",
    "play",
    "waits",
    "fairness",
    "pairing",
    "recovery",
    "power",
    "baseline",
    "planted",
)
SHORT_GAMES, LONG_GAMES = 4, 20  # after the memory route's championship
_SLOW_CPI = 2.6

Run = Callable[[], list[Figure]]


@dataclass(frozen=True)
class Job:
    """Figures are picked out by how their names start."""

    part: str
    title: str
    run: Run
    cost_s: float  # roughly, so that the longest can start first
    must_miss: tuple[str, ...] = ()  # because of a planted fault

    def failures(self, figures: list[Figure]) -> list[str]:
        missed = [figure for figure in figures if not figure.is_met]
        unseen = (n for n in self.must_miss if not any(m.name.startswith(n) for m in missed))
        broken = [] if self.must_miss else [m.name for m in missed if not m.is_aim]
        return [
            *(f"NOT CAUGHT: {self.title}: {name}" for name in unseen),
            *(f"FAILED: {self.title}: {name}" for name in broken),
        ]

    def missed_aims(self, figures: list[Figure]) -> list[str]:
        missed = (each.name for each in figures if each.is_aim and not each.is_met)
        return [] if self.must_miss else [f"Missed the aim: {self.title}: {n}" for n in missed]


def _name(setup: Setup) -> str:
    words = [f"{setup.board.name} {'linked' if setup.consoles > 1 else 'alone'}"]
    if setup.compiled:
        words.append("compiled" if len(setup.compiled) == 2 else "one compiled")
    return ", ".join(words)


def _play(setup: Setup) -> Job:
    return Job("play", f"A game, {_name(setup)}", partial(play.measure, setup), 70 * setup.consoles)


def _play_slowly(setup: Setup) -> list[Figure]:
    """The load and the time from a press have budgets only at the usual speed."""
    return [
        replace(each, most=math.inf) if each.name.startswith(("CPU load", "Press to")) else each
        for each in play.measure(replace(setup, cpi=_SLOW_CPI))
    ]


def _waits(setup: Setup) -> Job:
    run = partial(waits.measure, setup)
    return Job("waits", f"The waits, {_name(setup)}", run, 120 * setup.consoles)


def _memory(setup: Setup, games: int, margin_bytes: int) -> Job:
    title = f"Memory, {_name(setup)}, {margin_bytes} bytes taken away, {games} more games"
    run = partial(memory.measure, setup, games, margin_bytes)
    return Job("memory", title, run, 170 + 10 * games)


def _size() -> Job:
    return Job("size", "The size, and a PyBadge with 300 KB of the owner's", size.measure, 1)


def default_jobs(setup: Setup | None, games: int, margin_bytes: int) -> Iterator[Job]:
    yield _size()
    if setup:
        yield _memory(setup.linked, games, margin_bytes)
        yield from (_play(setup), _play(setup.linked), _waits(setup.linked))


def long_jobs(setups: list[Setup], games: int, margin_bytes: int) -> Iterator[Job]:
    """The first board has everything. Another has what may differ between boards."""
    first, *others = setups
    yield from default_jobs(first, games, margin_bytes)
    for setup in others:
        yield from (_play(setup), _play(setup.linked), _memory(setup.linked, games, margin_bytes))
    if first.mpy_cross:
        for setup in setups:
            compiled = replace(setup.linked, compiled=(0, 1))
            yield from (_play(compiled), _memory(compiled, games, margin_bytes))
        yield _waits(replace(first.linked, compiled=(0, 1)))
    title = f"A game, {_name(first.linked)}, {_SLOW_CPI} cycles an instruction"
    yield Job("play", title, partial(_play_slowly, first.linked), 140)
    for setup in (first, first.linked):
        one_touch = _play(replace(setup, scheme=ONE_TOUCH))
        yield replace(one_touch, title=f"{one_touch.title}, One-touch")
    mixed = replace(first.linked, compiled=(1,) if first.mpy_cross else ())
    yield Job("pairing", f"Pairing, {_name(mixed)}", partial(pairing.measure, mixed), 40)
    yield Job("recovery", "After an exception", partial(recovery.measure, first), 25)
    yield Job("power", "Power cuts", partial(power_cuts.measure, first), 100)
    yield Job("baseline", "The displayio baseline", partial(baseline.measure, first), 20)
    yield Job("fairness", "Buttons, dead heats", partial(fairness.dead_heats, first, 700), 200)
    yield Job("fairness", "Buttons, leads", partial(fairness.leads, first, 100), 100)
    if stick := next((setup for setup in setups if setup.board.has_stick), None):
        yield Job("fairness", "Stick, leads", partial(fairness.leads, stick, 100, True), 100)
    yield from _planted_jobs(first)


def _planted(title: str, run: Run, cost_s: float, *must_miss: str) -> Job:
    return Job("planted", f"Planted, and must miss: {title}", run, cost_s, must_miss)


def _planted_jobs(setup: Setup) -> Iterator[Job]:
    run = partial(size.measure, *size.BLOAT)
    yield _planted("swollen firmware", run, 1, "Lines", "Files", "Size", "Spare")
    wasteful = replace(setup, clock_error=-0.1, late_contacts_ms=(15, 0))
    yield _planted(
        "a slow clock, late contacts and wasteful ticks",
        partial(play.measure, wasteful.rigged("waste_each_tick(200, 1500)"), 1),
        70,
        *("Tick", "Allocations", "Collections", "Bytes", "Longest", "CPU", "Press"),
    )
    yield _planted(
        "a slow processor and clock",
        partial(waits.measure, replace(setup, cpi=8, clock_error=-0.3), every_screen=False),
        30,
        *("code.py to the first", "code.py to a menu", "The deal's", "The whole", "Opening"),
    )
    run = partial(waits.measure, setup.linked, every_screen=False, plug_in_ms=1000)
    yield _planted("a cable that goes in late", run, 30, "Menu to the friend")
    run = partial(memory.measure, setup.rigged("leak_each_game(1500)"), 20, 0, every_screen=False)
    yield _planted("a leak", run, 60, "Out of memory", "Free heap lost")
    run = partial(recovery.measure, setup.rigged("fail_after_a_restart()"))
    yield _planted("a restart that fails", run, 25, "Deals")
    run = partial(power_cuts.measure, replace(setup, change_files=power_cuts.plant_faults))
    yield _planted("a careless spare copy", run, 100, "Cuts that lost", "Cuts that harmed")
    run = partial(fairness.leads, setup.rigged("ignore_who_pressed_first()"), 30)
    yield _planted("the age of a press ignored", run, 50, "8 ms")
    run = partial(fairness.dead_heats, replace(setup, late_contacts_ms=(0, 3)), 60)
    yield _planted("3 ms of skew", run, 50, "Dead heats won by the faster")


def endurance_job(setup: Setup, minutes: float, margin_bytes: int) -> Job:
    run = partial(memory.measure, setup, SHORT_GAMES, margin_bytes, minutes)
    return Job("memory", f"Endurance, {_name(setup)}", run, 60 * minutes)
