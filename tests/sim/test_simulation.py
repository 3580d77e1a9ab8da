import re
import subprocess
import sys

import pytest

from sim import ROOT
from sim.hardware.standins import make_modules
from spit import Simulation
from tests import words
from tests.helpers import solo
from tools import tour


def test_the_example_in_the_manual_runs():
    text = (ROOT / "docs" / "simulator.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", text, re.S)[1], names)
    assert names["simulation"].now_ms > 2000


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Simulation(3), "1 or 2 consoles"),
        (lambda: Simulation(board="gameboy"), "no board is called"),
        (lambda: Simulation().consoles[0].press("x"), "no key is called"),
        (lambda: Simulation().advance(-1), "cannot go back"),
        (lambda: setattr(Simulation().consoles[0], "saved", bytes(8193)), "up to 8192 bytes"),
        (lambda: Simulation().cable.damage(5), "from 0 to 1"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def test_saved_bytes_carry_a_setting_to_another_console():
    simulation, console = solo()
    before = console.saved
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.CONTROLS, "right", "b")
    assert console.saved != before

    simulation = Simulation(1)
    other = simulation.consoles[0]
    assert set(other.saved) == {0xFF}
    for data, scheme in ((console.saved, "Cursor"), (b"", "Aim")):
        other.saved = data
        other.restart()
        simulation.advance(100)
        tour.choose(simulation, other, "settings")
        tour.pick(simulation, other, words.CONTROLS)
        assert other.read().chosen == words.CHOICE.format(words.CONTROLS, scheme)


def test_a_wait_that_fails_prints_the_seed_and_the_screen():
    with pytest.raises(TimeoutError, match=f"(?s)seed 42.*{tour.ON_THE_MENU}"):
        Simulation(1, seed=42).wait_for(lambda: False, 500)


def test_the_stand_ins_refuse_what_the_device_refuses():
    modules = make_modules(Simulation(board="pybadge").consoles[0].parts)
    board, uart = modules["board"], modules["busio"].UART
    assert not hasattr(board, "JOYSTICK_X")
    with pytest.raises(ValueError, match="Invalid pins"):
        uart(board.D2, board.D3, baudrate=115200, timeout=0, receiver_buffer_size=64)
    with pytest.raises(ValueError, match="power of 2"):
        uart(board.TX, board.RX, baudrate=115200, timeout=0, receiver_buffer_size=100)
    with pytest.raises(ValueError, match="TX in use"):
        modules["digitalio"].DigitalInOut(board.TX)
    with pytest.raises(ValueError, match="different lengths"):
        modules["microcontroller"].nvm[8190:8200] = bytes(10)


def test_code_py_does_not_hide_the_standard_module():
    check = "import code, pdb; print(code.InteractiveConsole.__name__)"
    assert b"InteractiveConsole" in subprocess.check_output([sys.executable, "-c", check], cwd=ROOT)
