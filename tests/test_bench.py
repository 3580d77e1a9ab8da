"""The benchmark needs an ELF. These keep it in step with the firmware where there is none."""

from pathlib import Path

import pytest

pytest.importorskip("unicorn", reason='the benchmark needs pip install -e ".[bench]"')

from bench import size, ways
from bench.figures import Figure, aim
from bench.jobs import Job
from bench.rig import Setup, deployed, saved_data
from firmware.routes import ROUTES
from sim.simulation import Simulation


def screens_opened(way, consoles=2):
    simulation, opened = Simulation(consoles), set()
    for number, console in enumerate(simulation.consoles):
        console.saved = saved_data(number)

    def watch():
        while True:
            yield 50
            opened.add(simulation.consoles[0].loop.stage.name)

    simulation.start(watch())
    way(ways.Walk(simulation, simulation.consoles, simulation.cable if consoles > 1 else None))
    return opened


def test_the_memory_route_opens_every_screen():
    assert screens_opened(ways.Walk.every_screen) == {row[0] for row in ROUTES}


def test_the_memory_route_can_be_followed_alone():
    assert {"play", "result", "lesson"} <= screens_opened(ways.Walk.every_screen, consoles=1)


def test_a_way_whose_row_has_gone_says_which():
    with pytest.raises(LookupError, match="no row is called 'Not a row'"):
        screens_opened(lambda walk: walk.choose("Not a row"), consoles=1)


def test_a_prelude_runs_just_before_the_game_is_imported():
    files = deployed(Setup(Path()).rigged("endless_table()"), 0)
    compile(files["code.py"], "code.py", "exec")
    lines = [line.strip() for line in files["code.py"].decode().splitlines()]
    assert "firmware.main" in lines[lines.index('__import__("rigging").endless_table()') + 1]
    assert b"def endless_table(" in files["rigging.py"]


def test_a_budget_that_must_hold_fails_the_run_and_an_aim_does_not():
    job = Job("play", "A game", list, 0)
    figures = [Figure("Load", 50, most=45), Figure("Rate", 100, "", 97, 103), aim("Wait", 2, "", 1)]
    assert job.failures(figures) == ["FAILED: A game: Load"]
    assert job.missed_aims(figures) == ["Missed the aim: A game: Wait"]


def test_a_planted_fault_that_is_not_caught_fails_the_run():
    job = Job("planted", "A fault", list, 0, must_miss=("Load", "Wait", "Absent"))
    figures = [Figure("Load", 40, most=45), aim("Wait", 2, "", 1)]
    assert job.failures(figures) == ["NOT CAUGHT: A fault: Load", "NOT CAUGHT: A fault: Absent"]


def test_swollen_firmware_misses_every_aim_for_size():
    assert {figure.is_met for figure in size.measure(*size.BLOAT)} == {False}
