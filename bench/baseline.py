"""Measures baseline_program.py as play.py measures the game."""

import random
from pathlib import Path

import adafruit_display_text

from bench.emulator import MS
from bench.figures import Figure
from bench.play import drawn_at_ms
from bench.rig import Rig, Setup

_CARDS = 60


def measure(setup: Setup) -> list[Figure]:
    library = Path(adafruit_display_text.__file__).parent
    files = {
        f"lib/{library.name}/{name}": (library / name).read_bytes()
        for name in ("__init__.py", "label.py")
    }
    files["code.py"] = Path(__file__).with_name("baseline_program.py").read_bytes()
    rig, rng = Rig(setup, files), random.Random(1)
    console = rig.consoles[0]
    rig.wait_for(lambda: console.logged("ready"), 12_000)
    console.machine.probes.watch_allocations()
    start_ms, latencies = rig.now_ms, []
    for _ in range(_CARDS):
        rig.advance(rng.uniform(0, 500))
        pressed_ms = rig.now_ms
        rig.tap(console, "a")
        latencies.append(drawn_at_ms(console, 1) - pressed_ms)
    report = console.machine.probes.report(round(start_ms * MS), console.machine.cpu.now)
    return [
        Figure("Allocated", report.allocated_bytes / _CARDS, "B a card"),
        Figure("Longest busy stretch", report.longest_busy_ms, "ms"),
        Figure("CPU load", 100 * report.cpu_load, "%"),
        Figure(f"Press to card, worst of {_CARDS}", max(latencies), "ms"),
        Figure("Press to card, mean", sum(latencies) / _CARDS, "ms"),
    ]
