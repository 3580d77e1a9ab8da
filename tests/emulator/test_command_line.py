"""python -m bench.emulator, run as a user would."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bench.emulator.firmware import load_firmware
from tests.emulator.programs import PRELUDE

HERE = Path(__file__).parent


def emulate(*arguments):
    command = [sys.executable, "-m", "bench.emulator", *map(str, arguments)]
    return subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True)


def test_report(elf, tmp_path):
    loop = "while True:\n    bytearray(100)\n    time.sleep(0.1)"
    (tmp_path / "code.py").write_text(PRELUDE + loop)
    options = ("--report", 4000, 5000, "--clock-error", 0, "--clock-error", 50)
    output = emulate(elf, tmp_path, tmp_path, *options).stdout
    reports = [json.loads(line) for line in output.splitlines()[-2:]]
    allocated = [(report["console"], report["allocated_bytes"]) for report in reports]
    assert allocated == [(1, 1280), (2, 1920)]


def test_a_script_drives_two_linked_consoles(elf, tmp_path):
    if not load_firmware(elf).board.has_stick:
        pytest.skip("the example needs a stick")
    example, nvm = HERE / "example", tmp_path / "nvm"
    nvm.write_bytes(bytes([41]))
    options = ("--script", HERE / "example.script", "--seconds", 4.7, "--nvm", nvm)
    lines = emulate(elf, example, example, *options).stdout.splitlines()
    moves = [(line[1], line.split("] ")[1]) for line in lines if "moved" in line]
    assert moves == [("2", "moved to 100 20"), ("1", "moved to 64 32")]
    assert lines[-1].endswith("pressed key 0")  # unplugged, so it moves nothing
    assert nvm.read_bytes()[0] == 42


def test_a_file_that_is_not_an_elf_is_refused(tmp_path):
    (tmp_path / "firmware.uf2").write_bytes(b"UF2\n" * 128)
    result = emulate(tmp_path / "firmware.uf2", tmp_path)
    assert result.returncode == 1
    assert "is not PyGamer or PyBadge firmware in ELF form" in result.stderr
