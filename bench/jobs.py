"""What the benchmark runs, and the faults that are planted to prove that it can fail."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bench import baseline, championship, fairness, heap, play, recovery
from bench.emulator.firmware import load_firmware
from bench.figures import Figure
from bench.rig import Edit, Setup
from sim.drive.bot import ONE_TOUCH

PARTS = ("budgets", "baseline", "heap", "championship", "recovery", "fairness", "planted", "cpi")
_APP = "firmware/app.py"
SLUGGISH = (
    Edit(
        "code.py",
        "    from firmware.main",
        "    __import__('time').sleep(0.6)\n    from firmware.main",
    ),
    Edit(
        _APP,
        "        self.screen.draw(events)\n",
        "        self.screen.draw(events)\n        bytes(200)\n",
    ),
    Edit("firmware/ticks.py", "TICK_MS = const(10)", "TICK_MS = const(11)"),
    Edit(
        "firmware/hardware/buttons.py", "_DEBOUNCE_SCANS = const(4)", "_DEBOUNCE_SCANS = const(16)"
    ),
)


@dataclass(frozen=True)
class Job:
    part: str
    title: str
    run: Callable[[], list[Figure]]
    must_miss: tuple[str, ...] = ()  # how the names start of figures that a planted fault spoils

    def failures(self, figures: list[Figure]) -> list[str]:
        missed = [figure.name for figure in figures if not (figure.is_met or figure.excuse)]
        if self.part == "planted":
            unseen = (n for n in self.must_miss if not any(m.startswith(n) for m in missed))
            return [f"NOT CAUGHT: {self.title}: {name}" for name in unseen]
        # The budgets are set at 2.0 cycles an instruction.
        return [] if self.part == "cpi" else [f"MISSED: {self.title}: {name}" for name in missed]


def _play_jobs(part: str, setup: Setup, board: str, suffix: str = "") -> Iterator[Job]:
    for consoles, name in ((1, "alone"), (2, "linked")):
        run = partial(play.measure, replace(setup, consoles=consoles))
        yield Job(part, f"{board} {name}{suffix}", run)


def _planted_jobs(setup: Setup) -> Iterator[Job]:
    linked = replace(setup, consoles=2)
    slow = ("First", "Usable", "Tick", "Allocations", "Collections", "Bytes", "Longest", "CPU")
    for title, run, must_miss in (
        ("a slow, wasteful game", partial(play.measure, setup.edited(*SLUGGISH)), (*slow, "Press")),
        (
            "a leak",
            partial(heap.measure, setup.edited(heap.LEAK), 5, revisit=False),
            ("Free heap in", "Free heap lost"),
        ),
        (
            "a restart that does nothing",
            partial(recovery.measure, setup.edited(recovery.NO_RESTART)),
            ("Deals",),
        ),
        (
            "press age ignored",
            partial(fairness.leads, linked.edited(fairness.IGNORE_AGE), 60),
            ("8 ms",),
        ),
        (
            "2 ms of skew",
            partial(fairness.dead_heats, linked.edited(fairness.SKEW), 300),
            ("Dead",),
        ),
    ):
        yield Job("planted", f"Planted, and must miss: {title}", run, must_miss)


def jobs_for(elfs: list[Path]) -> Iterator[Job]:
    boards = {load_firmware(elf).board.name: Setup(elf) for elf in elfs}
    first = next(iter(boards.values()))
    for board, setup in boards.items():
        yield from _play_jobs("budgets", setup, board)
    for board, setup in boards.items():
        one_touch = replace(setup, scheme=ONE_TOUCH)
        yield Job("budgets", f"{board} alone, One-touch", partial(play.measure, one_touch))
    yield Job("baseline", "displayio baseline", partial(baseline.measure, first))
    for board, setup in boards.items():
        yield Job(
            "heap", f"{board} linked, heap", partial(heap.measure, replace(setup, consoles=2), 5)
        )
    yield Job(
        "championship", "Championship", partial(championship.measure, replace(first, consoles=2))
    )
    for board, setup in boards.items():
        yield Job("recovery", f"{board}, after an exception", partial(recovery.measure, setup))
    yield Job("fairness", "Buttons, dead heats", partial(fairness.dead_heats, first, 700))
    yield Job("fairness", "Buttons, leads", partial(fairness.leads, first, 200))
    if stick := boards.get("pygamer"):
        yield Job("fairness", "Stick, dead heats", partial(fairness.dead_heats, stick, 200, True))
        yield Job("fairness", "Stick, leads", partial(fairness.leads, stick, 100, True))
    yield from _planted_jobs(first)
    for cpi in (1.5, 2.6):
        for board, setup in boards.items():
            yield from _play_jobs(
                "cpi", replace(setup, cpi=cpi), board, f", {cpi} cycles an instruction"
            )


def endurance_jobs(elf: Path, minutes: float) -> list[Job]:
    setups = {"alone": Setup(elf, level=4), "linked": Setup(elf, consoles=2)}
    return [
        Job("heap", f"Endurance, {name}", partial(heap.measure, setup, 4, minutes))
        for name, setup in setups.items()
    ]
