import subprocess
import sys

from sim import ROOT
from spit.version import VERSION


def test_the_command_prints_its_version():
    command = [sys.executable, "-m", "spit", "--version"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == f"spit {VERSION}\n"
