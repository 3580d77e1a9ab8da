"""What the benchmark runs, and the faults that are planted to prove that it can fail."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bench import (
    baseline,
    championship,
    drive,
    fairness,
    flicks,
    heap,
    pairing,
    play,
    recovery,
    room,
    waits,
)
from bench.figures import Figure
from bench.rig import Edit, Setup
from sim.scripted.bot import ONE_TOUCH

PARTS = (
    "drive",
    "budgets",
    "baseline",
    "heap",
    "room",
    "pairing",
    "championship",
    "recovery",
    "fairness",
    "planted",
    "cpi",
)
SLUGGISH = (
    Edit(
        "firmware/stage.py",
        "        self.screen.draw(events)\n",
        "        self.screen.draw(events)\n        bytes(200)\n        sum(range(1500))\n",
    ),
    Edit("firmware/ticks.py", "TICK_MS = const(10)", "TICK_MS = const(11)"),
    Edit(
        "firmware/hardware/buttons.py", "_DEBOUNCE_SCANS = const(1)", "_DEBOUNCE_SCANS = const(16)"
    ),
)
_EVERY_FIGURE = ("",)
_SLOW_CPI = 2.6
_ENFORCED_WHEN_SLOW = ("Tick rate", "Longest busy stretch")
_HEAP_GAMES = 8  # the largest block swings by 2 KB from one to the next, which is no drift
_LEAKING_GAMES = 2  # more would run out of memory

Run = Callable[[], list[Figure]]


@dataclass(frozen=True)
class Job:
    """Figures are picked out by how their names start."""

    part: str
    title: str
    run: Run
    enforced: tuple[str, ...] = _EVERY_FIGURE
    must_miss: tuple[str, ...] = ()  # because of a planted fault

    def failures(self, figures: list[Figure]) -> list[str]:
        missed = [figure.name for figure in figures if not figure.is_met]
        unseen = (n for n in self.must_miss if not any(m.startswith(n) for m in missed))
        return [
            *(f"NOT CAUGHT: {self.title}: {name}" for name in unseen),
            *(f"MISSED: {self.title}: {name}" for name in missed if name.startswith(self.enforced)),
        ]


def _seatings(setup: Setup, board: str) -> dict[str, Setup]:
    return {f"{board} alone": setup, f"{board} linked": replace(setup, consoles=2)}


def _board_jobs(setup: Setup, board: str) -> Iterator[Job]:
    linked = replace(setup, consoles=2)
    for title, each in _seatings(setup, board).items():
        yield Job("budgets", title, partial(play.measure, each))
        yield Job("budgets", f"{title}, waits", partial(waits.measure, each))
        if setup.mpy_cross:
            run = partial(waits.measure, replace(each, compiled=(0, 1)))
            yield Job("budgets", f"{title}, waits, compiled", run)
        run = partial(play.measure, replace(each, cpi=_SLOW_CPI))
        yield Job("cpi", f"{title}, {_SLOW_CPI} cycles an instruction", run, _ENFORCED_WHEN_SLOW)
    for name, measure in (("A at once", waits.with_no_look), ("flicks", flicks.measure)):
        yield Job("budgets", f"{board}, {name}", partial(measure, setup))
        if setup.mpy_cross:
            run = partial(measure, replace(setup, compiled=(0,)))
            yield Job("budgets", f"{board}, {name}, compiled", run)
    one_touch = replace(setup, scheme=ONE_TOUCH)
    yield Job("budgets", f"{board} alone, One-touch", partial(play.measure, one_touch))
    yield Job("heap", f"{board} linked, heap", partial(heap.measure, linked, _HEAP_GAMES))
    yield Job("heap", f"{board} alone, awkward orders", partial(heap.after_awkward_orders, setup))
    for group in room.GROUPS:
        yield Job("room", f"{board} linked, {group}", partial(room.measure, linked, group))
    yield Job("pairing", f"{board}, both source", partial(pairing.changed_rules, linked))
    if setup.mpy_cross:
        mixed, title = replace(linked, compiled=(1,)), f"{board}, source and compiled"
        yield Job("pairing", title, partial(pairing.same_rules, mixed))
        yield Job("pairing", f"{title}, changed", partial(pairing.changed_rules, mixed))
    yield Job("recovery", f"{board}, after an exception", partial(recovery.measure, setup))


def _planted(title: str, run: Run, *must_miss: str) -> Job:
    return Job("planted", f"Planted, and must miss: {title}", run, (), must_miss)


def _planted_jobs(setup: Setup) -> Iterator[Job]:
    linked = replace(setup, consoles=2)
    stick = ("Stick unread",) * setup.board.has_stick
    yield _planted(
        "a slow, wasteful game",
        partial(play.measure, setup.edited(*SLUGGISH, waits.SLOW_SCREENS)),
        *("Tick", "Allocations", "Collections", "Bytes", "Longest", "CPU", "Press", "Game wait"),
    )
    slow = setup.edited(waits.SLOW_START, waits.SLOW_SCREENS, waits.LATE_SPIT, *flicks.DEAF[:2])
    yield _planted(
        "slow screens",
        partial(waits.measure, slow),
        *("First picture", "Usable", "First spit", "Game wait: menu", "Game wait: ready"),
        *("Game wait: shuffle", "Other wait", *stick),
    )
    yield _planted("a slow start", partial(waits.with_no_look, slow), "A at once: longest")
    run = partial(flicks.measure, setup.edited(*flicks.DEAF))
    yield _planted("a deaf loader", run, "Flicks lost in", "Flicks lost as", *stick)
    run = partial(heap.measure, setup.edited(heap.LEAK), _LEAKING_GAMES)
    yield _planted("a leak", run, "Free heap in", "Free heap lost")
    run = partial(heap.after_awkward_orders, setup.edited(heap.HOARD))
    yield _planted("a screen that keeps its memory", run, "Free heap in")
    run = partial(room.measure, setup.edited(room.TOO_MANY), "the table")
    yield _planted("a screen that is too long", run, "Runs")
    run = partial(pairing.changed_rules, linked.edited(pairing.BLIND))
    yield _planted("a fingerprint that never changes", run, "Consoles that pair")
    if setup.mpy_cross:
        run = partial(pairing.same_rules, replace(linked, compiled=(1,)).edited(pairing.FUSSY))
        yield _planted("a fingerprint that compiling changes", run, "Consoles that pair")
    run = partial(recovery.measure, setup.edited(recovery.NO_RESTART))
    yield _planted("a restart that does nothing", run, "Deals")
    run = partial(fairness.leads, linked.edited(fairness.IGNORE_AGE), 60)
    yield _planted("press age ignored", run, "8 ms")
    run = partial(fairness.dead_heats, linked.edited(fairness.SKEW), 300)
    yield _planted("2 ms of skew", run, "Dead")


def _jobs_run_once(setups: list[Setup]) -> Iterator[Job]:
    first = setups[0]
    stick = next((setup for setup in setups if setup.board.has_stick), None)
    yield Job("baseline", "displayio baseline", partial(baseline.measure, first))
    for title, choices in championship.EVENINGS.items():
        run = partial(championship.measure, replace(first, consoles=2), choices)
        yield Job("championship", title, run)
    yield Job("fairness", "Buttons, dead heats", partial(fairness.dead_heats, first, 700))
    yield Job("fairness", "Buttons, leads", partial(fairness.leads, first, 200))
    if stick:
        yield Job("fairness", "Stick, dead heats", partial(fairness.dead_heats, stick, 200, True))
        yield Job("fairness", "Stick, leads", partial(fairness.leads, stick, 100, True))
    yield from _planted_jobs(stick or first)


def jobs_for(elfs: list[Path], mpy_cross: Path | None = None) -> list[Job]:
    jobs = [
        Job("drive", "The drive, and a PyBadge with 300 KB of the owner's", drive.measure),
        _planted("a swollen file", partial(drive.measure, drive.BLOAT), "Size", "Spare"),
    ]
    setups = [Setup(elf, mpy_cross) for elf in dict.fromkeys(elfs)]
    for setup in setups:
        is_unique = [each.elf.name for each in setups].count(setup.elf.name) == 1
        label = setup.elf.name if is_unique else setup.elf
        jobs += _board_jobs(setup, f"{setup.board.name} ({label})")
    if setups:
        jobs += _jobs_run_once(setups)
    return sorted(jobs, key=lambda job: PARTS.index(job.part))


def endurance_jobs(elf: Path, minutes: float) -> list[Job]:
    setups = {"alone": Setup(elf, level=5), "linked": Setup(elf, consoles=2)}
    return [
        Job("heap", f"Endurance, {name}", partial(heap.measure, setup, 4, minutes))
        for name, setup in setups.items()
    ]
