"""These tests skip even in CI: the ELF is not ours to ship."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.emulator.programs import PRELUDE

HAS_EXTRAS = all(find_spec(name) for name in ("unicorn", "elftools"))
LONGEST_BOOT_MS = 10_000


class SkippedModule(pytest.Module):
    def collect(self):
        pytest.skip('the emulator needs pip install -e ".[bench]"')


def pytest_pycollect_makemodule(module_path, parent):
    return None if HAS_EXTRAS else SkippedModule.from_parent(parent, path=module_path)


@pytest.fixture
def elf():
    if not os.environ.get("SPIT_ELF"):
        pytest.skip("SPIT_ELF does not name a CircuitPython ELF; see docs/emulator.md")
    return Path(os.environ["SPIT_ELF"]).resolve()


@pytest.fixture
def boot(elf, tmp_path):
    """Runs a console up to the start of `program`. Files in `tmp_path` are on its drive."""
    from bench.emulator import MS, PyGamer

    def start(program, **options):
        (tmp_path / "code.py").write_text(PRELUDE + program + "\ntime.sleep(1000)\n")
        console = PyGamer(elf, tmp_path, **options)
        while "ready" not in console.lines:
            assert console.cpu.now < LONGEST_BOOT_MS * MS, console.lines
            console.run(MS)
        console.lines.clear()
        console.spans.clear()
        return console

    return start
