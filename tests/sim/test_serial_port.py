"""`spit --port` on pseudo-terminals that act as a console's ports."""

import os
import select
from types import SimpleNamespace

import pytest

from sim import SimulatorError
from sim.hardware.serial_port import SerialPort
from spit import main

termios = pytest.importorskip("termios", reason="it needs a pseudo-terminal")
TITLE = "\x1b]0;\N{SNAKE}code.py | 10.2.1\x1b\\".encode()


@pytest.fixture
def line(monkeypatch):
    far, near = os.openpty()
    line = SimpleNamespace(far=far, device=os.ttyname(near), greeting=b"", usb=[])
    line.received = lambda: os.read(far, 99) if select.select([far], [], [], 0.05)[0] else b""

    def say(data):
        os.write(far, data)
        if data:
            select.select([near], [], [], 5)

    line.say = say
    clock = SimpleNamespace(sleep=lambda _: say(line.greeting))
    monkeypatch.setattr("sim.hardware.serial_port.time", clock)
    monkeypatch.setattr("adafruit_board_toolkit.circuitpython_serial.comports", lambda: line.usb)
    yield line
    os.close(far)
    os.close(near)


def usb(device, kind, console):
    interface = f"CircuitPython {kind} control"
    return SimpleNamespace(device=device, interface=interface, serial_number=console)


def test_the_log_port_is_known_by_name_and_its_own_twin_is_offered(line, tmp_path):
    line.usb = [usb("other", "CDC2", "B"), usb(line.device, "CDC", "A"), usb("twin", "CDC2", "A")]
    (tmp_path / "by-id").symlink_to(line.device)
    for name in (line.device, str(tmp_path / "by-id")):
        with pytest.raises(SimulatorError, match=r"log port: use --port twin$"):
            SerialPort(name)
    assert line.received() == b""


@pytest.mark.parametrize("greeting", [TITLE, b"spit: menu\r\n"])
def test_a_nameless_log_port_is_known_by_what_it_prints(line, greeting):
    line.greeting = greeting
    with pytest.raises(SimulatorError, match="log port: use its second port"):
        SerialPort(line.device)
    assert line.received() == b""


@pytest.mark.parametrize("comes_back_as", ["game", "named log", "nameless log"])
def test_a_port_that_comes_back_is_checked_again(line, capsys, comes_back_as):
    line.usb = [usb(line.device, "CDC2", "A")]
    port = SerialPort(line.device)
    port.close()
    if comes_back_as == "named log":
        line.usb = [usb(line.device, "CDC", "A")]
    for now_us in (1_000_000, 2_000_000):
        port.send(b"early", now_us)
        if comes_back_as == "nameless log":
            line.say(TITLE)
        port.send(b"\x03", now_us + 400_000)
    is_game = comes_back_as == "game"
    assert line.received()[:1] == b"\x03" * is_game
    assert capsys.readouterr().err.count("log port") == (not is_game)
    port.close()


@pytest.mark.parametrize("call", ["tcgetattr", "tcsetattr", "tcflush"])
def test_a_port_that_vanishes_as_it_is_opened(line, monkeypatch, call):
    def vanish(*_):
        raise termios.error(5, "Input/output error")

    port = SerialPort(line.device)
    port.close()
    termios.tcsetattr(line.far, termios.TCSANOW, [0, 0, 0, 0, 0, 0, termios.tcgetattr(line.far)[6]])
    with monkeypatch.context() as patch:
        patch.setattr(termios, call, vanish)
        port.send(b"lost", 1_000_000)
        assert port.take(2_000_000) == b""
        with pytest.raises(SimulatorError, match="cannot open"):
            SerialPort(line.device)
    port.take(3_000_000)
    port.send(b"back", 3_400_000)
    assert line.received() == b"back"
    port.close()


def test_a_busy_or_missing_port_is_named_and_a_vanished_one_is_a_pulled_cable(capsys):
    far_end, near_end = os.openpty()
    port = SerialPort(os.ttyname(near_end))
    assert main(["--port", port.device]) == main(["--port", port.device + "-gone"]) == 1
    busy, missing = capsys.readouterr().err.splitlines()
    assert "it is busy" in busy
    assert "no such port" in missing
    port.send(b"hello", 0)
    assert os.read(far_end, 5) == b"hello"
    os.close(far_end)
    os.close(near_end)
    port.send(b"anyone there?", 0)
    assert port.take(10**6) == b""
