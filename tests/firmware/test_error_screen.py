"""The error screen in the simulator. tests/emulator has it on real CircuitPython."""

import ast
import builtins
import io
import sys
from importlib import metadata

import pytest

from sim import ROOT
from sim.hardware.modules import standing_in
from spit import Simulation
from spit.deploy.bundle import LIBRARIES, game_files
from tests import words
from tests.error_reader import read_error
from tests.helpers import logged, solo
from tools import tour


def crash(simulation, console, error):
    def fail():
        raise error

    console.loop.poll = fail
    simulation.wait_for(lambda: console.failure)
    return words.PLACE.format("firmware/test_error_screen.py", fail.__code__.co_firstlineno + 1)


def shown(console):
    return read_error(console.image())


@pytest.mark.parametrize(
    ("error", "says"),
    [
        (MemoryError("no room"), words.MEMORY_ADVICE),
        (ValueError("no good"), "ValueError: no good"),
        (ValueError("on and " * 99), "ValueError: on and on"),
        (ValueError("x" * 999), "ValueError: xxx"),
        (ValueError("a \N{SNOWMAN}"), "Sorry, Spit! stopped"),
        (OSError(), words.DEPLOY_AGAIN),
    ],
)
def test_an_exception_is_logged_and_shown_with_its_place(error, says):
    simulation, console = solo()
    place = crash(simulation, console, error)
    assert logged(console, "error") == [f"spit: error {type(error).__name__}: {error}"]
    assert "Traceback (most recent call last):" in console.log
    text = shown(console)
    assert says in text
    assert place.replace(" ", "") in text.replace("- ", "").replace(" ", "")
    assert text.endswith(words.RESTART)


def test_it_is_quiet_and_dark_and_restarts_only_once_it_can_have_been_read():
    simulation, console = solo()
    console.parts.lights = [(9, 9, 9)] * 5
    simulation.wait_for(lambda: console.press("down") or console.parts.tone)
    console.release("down")
    crash(simulation, console, ValueError())
    assert not console.parts.tone
    assert set(console.parts.lights) == {(0, 0, 0)}
    simulation.tap(console, "a", "a", "a", "a")
    assert console.failure
    simulation.advance(1000)
    simulation.tap(console, "a")
    tour.wait_for_text(simulation, console, tour.ON_THE_MENU)


@pytest.mark.parametrize(
    ("is_missing", "says"),
    [
        (True, "A file is missing firmware/draw/art.bin " + words.DEPLOY_AGAIN),
        (False, "art.bin is damaged: run spit deploy again"),
    ],
)
def test_art_that_is_missing_or_cut_short_is_named(monkeypatch, is_missing, says):
    real_open = open

    def open_but_for_art(path, *arguments, **options):
        if not str(path).endswith("art.bin"):
            return real_open(path, *arguments, **options)
        if is_missing:
            raise FileNotFoundError(2, "No such file or directory", path)
        return io.BytesIO(bytes(1000))

    monkeypatch.setattr(builtins, "open", open_but_for_art)
    simulation = Simulation(1)
    simulation.advance(100)
    assert says in shown(simulation.consoles[0])


def test_a_missing_module_is_named_as_a_file():
    simulation, console = solo()
    with pytest.raises(ImportError) as raised:
        __import__("firmware.screens.not_deployed")
    crash(simulation, console, raised.value)
    assert "firmware/screens/ not_deployed.py " + words.DEPLOY_AGAIN in shown(console)


def test_one_consoles_failure_leaves_the_other_and_every_module_alone():
    simulation = Simulation()
    first, second = simulation.consoles
    simulation.cable.plugged = False
    simulation.advance(3000)
    before = {name: module for name, module in sys.modules.items() if "error_screen" not in name}
    crash(simulation, first, ValueError("first"))
    assert before.items() <= sys.modules.items()
    tour.choose(simulation, second, "records")
    assert not second.failure
    crash(simulation, second, ValueError("second"))
    simulation.advance(2000)
    simulation.tap(first, "a")
    tour.wait_for_text(simulation, first, tour.ON_THE_MENU)
    assert "ValueError: second" in shown(second)


def test_without_the_library_the_error_is_still_logged():
    simulation, console = solo()
    with standing_in({"adafruit_display_text.label": None}):
        crash(simulation, console, ValueError("no good"))
    assert logged(console, "error") == ["spit: error ValueError: no good"]
    assert "no good" in console.failure


def test_it_imports_none_of_our_files():
    tree = ast.parse((ROOT / "firmware/hardware/error_screen.py").read_bytes())
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports
    assert not [node for node in imports if "firmware" in ast.unparse(node)]


def test_the_library_ships_unchanged():
    library = metadata.distribution("adafruit-circuitpython-display-text")
    files = game_files()
    for name in ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py"):
        assert files[LIBRARIES + name] == library.locate_file(name).read_bytes()
