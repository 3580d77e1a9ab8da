"""Imports that are watched give what plain ones do."""

import pytest

from bench.emulator import MS
from spit.deploy.bundle import game_files
from tests.emulator.test_fat import write_files

START = """
import os, sys
from firmware.hardware import importer
calls = []
importer.start(lambda: calls.append(1))
calls.clear()
"""
COMMENTS = b"# This line is thirty-two bytes\n" * 16  # a sector


@pytest.fixture
def run(boot, tmp_path):
    def lines_of(program, **modules):
        files = {name: text for name, text in game_files().items() if "/hardware/" in name}
        write_files(tmp_path, files | {f"firmware/new/{n}.py": t for n, t in modules.items()})
        console = boot(START + program + "\nprint('done')")
        for _ in range(100):
            if "done" not in console.lines:
                console.run(50 * MS)
        return console.lines[:-1]

    return lines_of


@pytest.mark.parametrize("stop", ["", "importer.stop()"])
def test_the_watch_is_called_for_each_sector_until_it_is_stopped(run, stop):
    program = stop + "\nimport firmware.new.a\nprint(len(calls))"
    (calls,) = run(program, a=COMMENTS * 40)
    assert int(calls) == 0 if stop else int(calls) > 40


def test_a_module_with_a_long_name_can_import_and_open_its_neighbours(run):
    source = b"size = len(open('/firmware/new/b.py').read())\nfrom firmware.new.b import B\n"
    program = (
        "from firmware.new import a_name_of_several_entries as a\nprint(a.size, a.B, a.__file__)"
    )
    assert run(program, a_name_of_several_entries=COMMENTS + source, b=b"B = 7") == [
        "5 7 firmware/new/a_name_of_several_entries.py"
    ]


def test_a_file_that_is_too_long_for_the_drive_is_imported_whole(run):
    assert run("from firmware.new.a import A\nprint(A)", a=COMMENTS * 130 + b"A = 1") == ["1"]


@pytest.mark.parametrize(
    ("module", "error"), [("a", "SyntaxError"), ("b", "ZeroDivisionError"), ("c", "ImportError")]
)
def test_a_failure_leaves_the_folder_in_sight(run, module, error):
    program = f"""
try:
    import firmware.new.{module}
except Exception as error:
    print(type(error).__name__, sorted(os.listdir("/firmware/new")))"""
    assert run(program, a=b"def def\n", b=b"1 // 0") == [f"{error} ['a.py', 'b.py']"]
