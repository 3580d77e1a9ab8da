"""The error screen on real CircuitPython, from source and compiled."""

import functools
import os
from pathlib import Path

import pytest

from bench.emulator import PyGamer
from sim.hardware.panel import to_image
from spit.deploy.bundle import LIBRARIES, game_files
from spit.deploy.compiler import compiled
from tests import words
from tests.emulator.test_game import Game
from tests.error_reader import read_error
from tools import tour

ART = "firmware/draw/art.bin"
# Once a game is on, this fills the heap to its last block, and the rules' module keeps it all.
LEAK = b"""
leaked = None
def leak(*arguments):
    global leaked
    while True:
        leaked = (leaked,)
Table.spit = leak
"""


@functools.cache
def compiled_game():
    if not os.environ.get("SPIT_MPY_CROSS"):
        pytest.skip("SPIT_MPY_CROSS does not name CircuitPython's mpy-cross")
    return compiled(game_files(), Path(os.environ["SPIT_MPY_CROSS"]))


@pytest.fixture(params=[".py", ".mpy"])
def suffix(request):
    return request.param


@pytest.fixture
def files(elf, suffix):
    return game_files() if suffix == ".py" else dict(compiled_game())


@pytest.fixture
def switch_on(elf, files, tmp_path):
    def start():
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        return Game(PyGamer(elf, tmp_path))

    return start


def count(game, start):
    return sum(line.startswith(start) for line in game.machine.lines)


def shown(game):
    game.wait_for(lambda: count(game, "spit: error"), 20_000)
    game.advance(2000)
    return read_error(to_image(game.machine.screen.pixels))


@pytest.mark.parametrize(
    "name", [ART, "firmware/main", "firmware/hardware/wire", "firmware/screens/home/menu"]
)
def test_a_missing_file_is_named(files, suffix, switch_on, name):
    path = name if name == ART else name + suffix
    del files[path]
    text = shown(switch_on()).replace("/ ", "/")
    assert text == f"A file is missing {path} {words.DEPLOY_AGAIN} {words.RESTART}"


def test_art_that_is_cut_short_is_named_and_a_press_restarts(files, switch_on):
    files[ART] = files[ART][:100_000]
    game = switch_on()
    assert "art.bin is damaged: run spit deploy again" in shown(game)
    game.advance(1500)
    game.tap(game, "a")
    game.wait_for(lambda: count(game, "spit: error") == 2, 20_000)


@pytest.mark.parametrize(
    ("mistake", "says"), [(b"1 // 0", "ZeroDivisionError"), (b"def def", "SyntaxError")]
)
def test_a_mistake_is_shown_with_its_file_and_line(files, switch_on, mistake, says):
    path = "firmware/game/session.py"
    source = game_files()[path]
    files[path] = source + mistake + b"\n"
    text = shown(switch_on())
    assert says in text
    assert words.PLACE.format("game/session.py", source.count(b"\n") + 1) in text


def test_it_comes_up_when_memory_runs_out_in_a_game(files, switch_on):
    path = "firmware/game/rules.py"
    files[path] = game_files()[path] + LEAK
    game = switch_on()
    game.wait_for(lambda: count(game, "spit: menu"), 20_000)
    tour.choose(game, game, "two")
    while not count(game, "spit: deal") and game.now_ms < 60_000:
        game.tap(game, "a", "left")
    text = shown(game)
    assert count(game, "spit: deal")
    assert words.NO_MEMORY in text
    assert words.RESTART in text


def test_without_the_library_circuitpython_shows_the_error(files, switch_on):
    for name in [name for name in files if name.startswith(LIBRARIES) or name == ART]:
        del files[name]
    game = switch_on()
    shown(game)
    assert count(game, "Code done running")
    assert "art.bin" in [line for line in game.machine.lines if "Error" in line][-1]
    assert {0x0000, 0xFFFF} <= set(memoryview(game.machine.screen.pixels).cast("H"))
