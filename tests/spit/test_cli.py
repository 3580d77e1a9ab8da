import io
import os
import subprocess
import sys

import pytest

from spit import main
from spit.paths import ROOT
from spit.version import VERSION
from tests.spit.drive import deploy, make_drive, put


def test_the_command_prints_its_version():
    command = [sys.executable, "-m", "spit", "--version"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == f"spit {VERSION}\n"


@pytest.mark.parametrize(
    "option", ["--solo", "--watch", "--import=a", "--port=COM5", "--port=", "--join="]
)
def test_an_option_for_playing_goes_with_no_command(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([option, "soak", "--games", "1"])
    assert "are for playing" in capsys.readouterr().err


def test_an_empty_port_is_refused_and_not_taken_for_none(monkeypatch, capsys):
    monkeypatch.setattr("sim.window.play.Window.run", lambda _: pytest.fail("a window opened"))
    assert main(["--port", ""]) == 1
    assert "cannot open" in capsys.readouterr().err


def test_the_demos_picture_never_overwrites_its_replay(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["demo", "--headless", "--record", "game", "--png", str(tmp_path / "game")]) == 1
    assert "its own file" in capsys.readouterr().err


def complaint_with_no_reader(*arguments, unbuffered=""):
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    command = [sys.executable, "-m", "spit", *arguments]
    with open(writer, "wb") as out:
        run = subprocess.run(command, cwd=ROOT, env=environment, stdout=out, stderr=subprocess.PIPE)
    return run.stderr


@pytest.mark.parametrize(
    ("arguments", "unbuffered"),
    [("--help", ""), ("demo --headless --seed 1", ""), ("demo --headless --seed 1", "1")],
)
def test_a_reader_that_stops_early_gets_no_complaint(arguments, unbuffered):
    assert complaint_with_no_reader(*arguments.split(), unbuffered=unbuffered) == b""


def test_a_deploy_is_finished_even_if_nobody_reads_on(drive):
    assert complaint_with_no_reader("deploy", drive) == b""
    assert (drive / "code.py").read_bytes() == (ROOT / "code.py").read_bytes()


def test_a_name_that_the_output_cannot_spell_does_not_stop_a_deploy(tmp_path, monkeypatch):
    log = io.TextIOWrapper(io.BytesIO(), "cp1252")  # as Windows writes to a file or a pipe
    monkeypatch.setattr(sys, "stdout", log)
    assert deploy(make_drive(tmp_path / "Michał")) == 0
    assert b"Micha\\u0142" in log.buffer.getvalue()


def test_a_users_script_may_be_called_sim_and_sit_beside_their_own_firmware_and_web(tmp_path):
    theirs = b"raise SystemExit('the wrong one was imported')"
    script = b"from spit import Simulation; s = Simulation(1); s.advance(3000)\n"
    script += b"print(s.consoles[0].read().heading)"
    put(tmp_path, {"sim.py": script, "firmware/__init__.py": theirs, "web.py": theirs})
    environment = os.environ | {"PYTHONPATH": str(ROOT)}  # after the script's folder, as installed
    out = subprocess.check_output([sys.executable, tmp_path / "sim.py"], env=environment, text=True)
    assert out == "SPIT!\n"
