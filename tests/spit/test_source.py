"""A mistake in the game's source is named before anything is written."""

import os
import shutil
import subprocess
import sys

import pytest

from firmware.game import house_rules
from firmware.opponents import levels
from firmware.saves import player, store
from spit import main, source
from spit.deploy.bundle import game_files
from spit.paths import ROOT
from spit.source import HOUSE_RULES, LEVELS
from tests.spit.drive import contents, deploy, put

LAST_LEVEL, FIRST_RULE = b'    ("Comet"', b'    ("players"'
ROW = b'    ("Blur", 33, 0, 0, "Never slips"),\n'


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Puts text into a copy of the game, before a marker. Returns the line that it starts on."""
    root = tmp_path / "checkout"
    names = (LEVELS, HOUSE_RULES, "code.py", "boot.py", "firmware/screens/home/rulebook.txt")
    for name in (*names, "firmware/hosted/host.py"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, root / name)
    monkeypatch.setattr(source, "ROOT", root)
    monkeypatch.setattr("sim.window.play.Window.run", lambda _: pytest.fail("a window opened"))

    def insert(name, text, marker=b""):
        content = (root / name).read_bytes()
        at = content.index(marker)
        (root / name).write_bytes(content[:at] + text + content[at:])
        return content.count(b"\n", 0, at) + 1

    return insert


def refusals(drive, capsys, *more):
    before = contents(drive)
    writers = (["deploy", drive], ["deploy", "--zip", drive / "a"], ["web", "--out", drive / "a"])
    for arguments in (*writers, *more):
        assert main(list(map(str, arguments))) == 1
    assert contents(drive) == before
    (line,) = set(capsys.readouterr().err.splitlines())
    return line


@pytest.mark.parametrize(
    ("name", "text", "marker", "cause"),
    [
        (LEVELS, ROW.replace(b'Blur"', b"Blur"), LAST_LEVEL, "unterminated string"),
        (LEVELS, ROW.replace(b'"Blur"', b"Blur"), LAST_LEVEL, "'Blur' is not defined"),
        (LEVELS, ROW.replace(b"),", b")"), LAST_LEVEL, "not callable"),
        (LEVELS, ROW.replace(b"Blur", b"Ren\xe9"), LAST_LEVEL, "not UTF-8"),
        ("firmware/screens/home/rulebook.txt", b"\xff\xfe", b"", "not UTF-8"),
        ("firmware/hosted/host.py", b"return\n", b"", "outside function"),
        ("boot.py", b"x = )\n", b"import usb_hid", "unmatched"),
    ],
)
def test_a_mistake_is_given_its_file_and_line(name, text, marker, cause, edit, drive, capsys):
    line = edit(name, text, marker)
    refusal = refusals(drive, capsys)
    assert refusal.startswith(f"spit: {name}, line {line}: ")
    assert cause in refusal


def test_a_row_with_a_part_missing_is_shown(edit, drive, capsys):
    edit(LEVELS, ROW.replace(b"33, ", b""), LAST_LEVEL)
    assert "('Blur', 0, 0, 'Never slips') must be" in refusals(drive, capsys)


@pytest.mark.parametrize(
    ("name", "row", "marker", "table"),
    [
        (LEVELS, ROW, LAST_LEVEL, levels.LEVELS),
        (HOUSE_RULES, b'("a", (0, 1)),', FIRST_RULE, house_rules.HOUSE_RULES),
    ],
)
def test_sixteen_rows_fit_and_the_next_is_refused_by_name(
    name, row, marker, table, edit, drive, capsys
):
    edit(name, row * (16 - len(table)), marker)
    source.check_source()
    edit(name, row, marker)
    assert refusals(drive, capsys, ["--solo"]).endswith(
        f"remember 16: there is no room for {table[-1][0]}"
    )


def test_the_limits_are_the_stores():
    assert source.OPPONENTS_MAX == (player.PLAYER_SIZE - player.LADDER) // player.LADDER_ROW
    assert source.HOUSE_RULES_MAX == store.PLAYERS - store.RULES


def test_notepads_mark_is_left_off_the_console(edit):
    edit(LEVELS, b"\xef\xbb\xbf")
    source.check_source()
    assert game_files()[LEVELS] == (ROOT / LEVELS).read_bytes()


def test_a_mistake_does_not_stop_a_restore(drive, tmp_path):
    """In a real copy of the game, since what stops it is an import."""
    before, root = contents(drive), tmp_path / "checkout"
    assert deploy(drive) == 0
    for folder in ("firmware", "sim", "spit"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("web"))
    for name in ("boot.py", "code.py", "LICENSE"):
        shutil.copy(ROOT / name, root)
    put(root, {LEVELS: b"'", HOUSE_RULES: b"'"})
    command = [sys.executable, "-m", "spit", "deploy", "--restore", drive]
    subprocess.run(command, cwd=root, env=os.environ | {"PYTHONPATH": str(root)}, check=True)
    assert contents(drive) == before
