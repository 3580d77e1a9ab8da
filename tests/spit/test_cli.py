import os
import subprocess
import sys

import pytest

from spit import main
from spit.paths import ROOT
from spit.version import VERSION
from tests.spit.drive import put


def test_the_command_prints_its_version():
    command = [sys.executable, "-m", "spit", "--version"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == f"spit {VERSION}\n"


@pytest.mark.parametrize("option", ["--solo", "--watch", "--port=COM5", "--port=", "--join="])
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


def test_a_reader_that_stops_early_gets_no_complaint():
    command = [sys.executable, "-m", "spit", "demo", "--headless", "--seed", "1"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.close()
        assert run.stderr.read() == b""


def test_a_users_script_may_be_called_sim_and_sit_beside_their_own_firmware_and_web(tmp_path):
    theirs = b"raise SystemExit('the wrong one was imported')"
    script = b"from spit import Simulation; s = Simulation(1); s.advance(3000)\n"
    script += b"print(s.consoles[0].read().heading)"
    put(tmp_path, {"sim.py": script, "firmware/__init__.py": theirs, "web.py": theirs})
    environment = os.environ | {"PYTHONPATH": str(ROOT)}  # after the script's folder, as installed
    out = subprocess.check_output([sys.executable, tmp_path / "sim.py"], env=environment, text=True)
    assert out == "SPIT!\n"
