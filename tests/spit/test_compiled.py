import itertools
import sys
import zipfile
from functools import partial

import pytest

from spit.deploy import compiler
from spit.deploy.compiler import compiled
from tests.spit.drive import contents, deploy, empty_folders, is_cut_off, make_drive, put
from tests.spit.fake_compiler import BANNER, make_compiler

LABEL, RULES = "firmware/lib/adafruit_display_text/label.py", "firmware/game/rules.py"
GAME = {
    LABEL: b"library = 1\n",
    RULES: b"rules = 1\n",
    "firmware/art.bin": b"art",
    "boot.py": b"boot",
    "code.py": b"start",
}
EDIT = b"rules = 2\n"


@pytest.fixture(autouse=True)
def small_game(release):
    release(GAME)


@pytest.fixture
def mpy_cross(tmp_path):
    return make_compiler(tmp_path)


@pytest.fixture
def options(mpy_cross):
    return {"source": [], "compiled": ["--mpy-cross", mpy_cross], "restore": ["--restore"]}


def test_modules_are_compiled_under_their_own_names_the_same_every_time(mpy_cross):
    files = compiled(GAME, mpy_cross)
    assert list(files) == [
        "firmware/game/sources.txt",
        "firmware/lib/adafruit_display_text/label.mpy",
        "firmware/game/rules.mpy",
        "firmware/art.bin",
        "boot.py",
        "code.py",
    ]
    assert files["firmware/game/rules.mpy"].startswith(b"C\6\0\x1f" + RULES.encode())
    assert files["code.py"] == GAME["code.py"]
    assert compiled(GAME, mpy_cross) == files


def test_a_compiler_in_the_current_folder_is_found(drive, mpy_cross, monkeypatch):
    monkeypatch.chdir(mpy_cross.parent)
    assert deploy(drive, "--mpy-cross", "./" + mpy_cross.name) == 0


def test_switching_either_way_leaves_nothing_of_the_other(drive, options):
    before, seen = contents(drive), {}
    for kind in ("compiled", "source", "compiled", "source"):
        assert deploy(drive, *options[kind]) == 0
        assert contents(drive) == seen.setdefault(kind, contents(drive))
    assert seen["compiled"].keys() - seen["source"].keys() == {
        "firmware/game/rules.mpy",
        "firmware/game/sources.txt",
        "firmware/lib/adafruit_display_text/label.mpy",
    }
    assert seen["source"].keys() - seen["compiled"].keys() == {LABEL, RULES}
    deploy(drive, "--restore")
    assert contents(drive) == before
    assert not empty_folders(drive)


@pytest.mark.parametrize("job", ["source", "compiled", "restore"])
def test_a_py_dropped_beside_its_mpy_is_saved_as_an_edit(job, drive, options):
    before = contents(drive)
    deploy(drive, *options["compiled"])
    put(drive, {RULES: EDIT})
    assert deploy(drive, *options[job]) == 0
    assert contents(drive).get(RULES) == (GAME[RULES] if job == "source" else None)
    if job != "restore":
        deploy(drive, "--restore")
    assert contents(drive) == before | {"spit-backup/edited-1/" + RULES: EDIT}


def test_a_dropped_py_with_no_changes_becomes_the_games(drive, options):
    before = contents(drive)
    deploy(drive, *options["compiled"])
    put(drive, {RULES: GAME[RULES]})
    deploy(drive)
    deploy(drive, "--restore")
    assert contents(drive) == before


def test_a_dropped_py_goes_with_its_module_in_an_upgrade(drive, options, release):
    deploy(drive, *options["compiled"])
    put(drive, {RULES: EDIT})
    release({name: data for name, data in GAME.items() if name != RULES})
    deploy(drive, *options["compiled"])
    assert not (drive / "firmware/game").exists()
    assert contents(drive)["spit-backup/edited-1/" + RULES] == EDIT


@pytest.mark.parametrize("to_source", [False, True])
def test_a_switch_that_is_cut_off_at_any_step_loses_nothing(
    to_source, tmp_path, mpy_cross, release
):
    old, new = (GAME, compiled(GAME, mpy_cross))[:: -1 if to_source else 1]
    for steps_allowed in itertools.count():
        drive = make_drive(tmp_path / str(steps_allowed))
        before = contents(drive)
        release(old)
        deploy(drive)
        put(drive, {RULES: EDIT})
        release(new)
        was_cut = is_cut_off(steps_allowed, partial(deploy, drive))
        assert deploy(drive) == 0
        assert contents(drive).items() >= new.items()
        assert not contents(drive).keys() & (old.keys() - new.keys())
        deploy(drive, "--restore")
        assert contents(drive) == before | {"spit-backup/edited-1/" + RULES: EDIT}, steps_allowed
        if not was_cut:
            break


def test_a_compiled_zip_counts_as_deployed(tmp_path, options, monkeypatch, capsys):
    monkeypatch.setattr("spit.deploy.bundle.game_files", lambda: GAME)
    assert deploy("--zip", tmp_path / "spit.zip", *options["compiled"]) == 0
    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        archive.extractall(tmp_path / "new")
    (tmp_path / "new/boot_out.txt").touch()
    (tmp_path / "new/first-time-only/spit-records").rename(tmp_path / "new/spit-records")
    assert deploy(tmp_path / "new", *options["compiled"]) == 0
    assert "Already up to date" in capsys.readouterr().out


def not_a_program(folder, mode):
    path = folder / "notes"
    path.write_text("just some notes")
    path.chmod(mode)
    return path


BAD_COMPILERS = {
    "does not exist": lambda folder: folder / "gone",
    "is a folder": lambda folder: folder,
    "is not a program": lambda folder: not_a_program(folder, 0o755),
    "is not mpy-cross": lambda folder: make_compiler(folder, "Python 3.12\nand more"),
    "is MicroPython's": lambda folder: make_compiler(folder, BANNER.replace("Circuit", "Micro")),
    "format 5, and not 6": lambda folder: make_compiler(folder, BANNER.replace("v6.3", "v5")),
    "cannot load": lambda folder: make_compiler(folder, header=b"M\6\0\x1f"),
    "no output, and exit status 0": lambda folder: make_compiler(folder, first="sys.exit()"),
}
if sys.platform != "win32":
    BAD_COMPILERS["chmod +x"] = lambda folder: not_a_program(folder, 0o644)


def refusal(drive, capsys, *arguments):
    """The one line that it prints, having changed nothing."""
    before = contents(drive)
    assert deploy(*arguments) == 1
    assert contents(drive) == before
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("cause", BAD_COMPILERS)
def test_a_bad_compiler_is_refused_in_a_line(cause, drive, tmp_path, capsys):
    bad = BAD_COMPILERS[cause](tmp_path)
    assert cause in refusal(drive, capsys, drive, "--mpy-cross", bad)
    assert cause in refusal(drive, capsys, "--zip", drive / "spit.zip", "--mpy-cross", bad)


def test_a_compiler_that_hangs_is_stopped(drive, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(compiler, "_TIMEOUT_S", 0.3)
    slow = make_compiler(tmp_path, first="import time; time.sleep(5)")
    assert "did not finish" in refusal(drive, capsys, drive, "--mpy-cross", slow)


def test_a_syntax_error_names_the_file_and_line(drive, options, release, capsys):
    release(GAME | {RULES: b"fine = 1\ndef broken(:\n"})
    line = refusal(drive, capsys, drive, *options["compiled"])
    assert line == f"spit: cannot compile {RULES}, line 2: SyntaxError: invalid syntax"


def test_restore_takes_no_compiler(drive, options, capsys):
    assert "leave out" in refusal(drive, capsys, drive, "--restore", *options["compiled"])
