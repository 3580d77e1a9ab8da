"""What is already on the drive: rival modules, a damaged list, and the first release."""

import itertools
import json
import zipfile
from functools import partial

import pytest

from spit.deploy import command, known
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from spit.deploy.manifest import MANIFEST, Manifest
from spit.deploy.plan import plan_restore
from spit.deploy.rivals import Rivals
from spit.paths import ROOT
from tests.spit.drive import OWNERS, contents, deploy, empty_folders, is_cut_off, make_drive, put
from tests.spit.fake_compiler import make_compiler

SAMPLES = ROOT / "tests/released"
GAME = {
    "firmware/lib/adafruit_display_text/label.py": b"library = 2",
    "firmware/LICENSE.txt": b"ours",
    "firmware/game/rules.py": b"import os, array\nif TYPE_CHECKING:\n    import io",
    "boot.py": b"boot",
    "code.py": b"def start():\n    from binascii import crc32",
}
OLD_LABEL = "lib/adafruit_display_text/label.py"
OLD_GAME = {
    OLD_LABEL: b"library = 1",
    "lib/adafruit_display_text/LICENSE.txt": b"Adafruit's",
    "firmware/LICENSE.txt": b"ours",
    "firmware/ui/page.py": b"page = 1",
    "firmware/game/rules.py": b"rules = 1",
    "code.py": b"old",
}


def listing(files):
    manifest = Manifest()
    for name, content in files.items():
        manifest.add(name, content)
    return manifest.to_bytes()


@pytest.fixture(autouse=True)
def small_game(release):
    release(GAME)


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    compiler = make_compiler(tmp_path_factory.mktemp("compiler"))
    return {
        "source": (OLD_GAME, GAME),
        "compiled": (compiled(OLD_GAME, compiler), compiled(GAME, compiler)),
    }


@pytest.fixture
def deploy_as(builds, monkeypatch):
    monkeypatch.setattr(command, "compiled", lambda files, compiler: builds["compiled"][1])
    options = {"source": [], "compiled": ["--mpy-cross", "any"], "restore": ["--restore"]}
    return lambda kind, drive: deploy(drive, *options[kind])


@pytest.mark.parametrize(
    "name",
    [
        "adafruit_display_text/label.mpy",
        "Adafruit_Display_Text/deep/.notes",
        "adafruit_display_text.py",
        "ARRAY.PY",
        "array/song.wav",
        "lib/binascii.mpy",
        "Boot.txt",
        "firmware/game/rules/mine.py",
    ],
)
def test_a_rival_is_moved_aside_and_comes_back(name, drive):
    put(drive, {name: b"mine"})
    before = contents(drive)
    for _ in range(2):
        assert deploy(drive) == 0
        assert contents(drive)["spit-backup/original/" + name] == b"mine"
        assert name not in contents(drive)
        assert not empty_folders(drive)
    assert deploy(drive, "--restore") == 0
    assert contents(drive) == before


def test_an_empty_folder_is_a_rival_too(drive):
    put(drive, {"array/.DS_Store": b"from macOS"})
    deploy(drive)
    assert not (drive / "array").exists()
    deploy(drive, "--restore")
    assert empty_folders(drive) == [drive / "array"]


def test_what_hides_nothing_stays(drive):
    names = ("os.py", "io.py", "json.py", "firmware.py", "main.py", "array", "arrays/a.py")
    harmless = dict.fromkeys(names, b"mine") | {OLD_LABEL: OWNERS[OLD_LABEL]}
    put(drive, harmless)
    assert deploy(drive) == 0
    assert contents(drive).items() >= harmless.items()


def test_the_real_games_rivals_come_from_its_imports():
    rivals = Rivals(game_files(), game_files())
    assert all(name in rivals for name in ("array.py", "lib/binascii/a", "adafruit_display_text/a"))
    assert not any(name in rivals for name in (*game_files(), "struct.py", OLD_LABEL))


DAMAGE = {
    "deleted": lambda path: path.unlink(),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:90]),
    "nested": lambda path: path.write_text("[" * 100_000),
    "huge": lambda path: path.write_text(" " * 1_000_000 + '{"format": 2}'),
    "wrong": lambda path: path.write_text('{"format": 1, "files": {"settings.toml": [[]]}}'),
    "endless": lambda path: path.write_text('{"format": Infinity}'),
}


@pytest.mark.parametrize("kind", ["source", "compiled"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_deploy_mends_the_list_and_restore_needs_none(damage, kind, drive, deploy_as, capsys):
    before = contents(drive)
    deploy_as(kind, drive)
    deployed = contents(drive)
    DAMAGE[damage](drive / MANIFEST)
    assert deploy_as(kind, drive) == 0
    assert "mended spit-files.json" in capsys.readouterr().out
    assert contents(drive) == deployed
    DAMAGE[damage](drive / MANIFEST)
    assert deploy(drive, "--restore") == 0
    assert contents(drive) == before


def test_with_no_list_an_edit_is_saved_and_the_owners_file_stays(drive):
    put(drive, {"firmware/mine.py": b"mine"})
    before = contents(drive)
    deploy(drive)
    edits = {"firmware/game/rules.py": b"edit", "code.py": GAME["code.py"] + b"\nedit"}
    put(drive, edits | {MANIFEST: b""})
    deploy(drive)
    deploy(drive, "--restore")
    assert contents(drive) == before | {
        "spit-backup/edited-1/" + name: edits[name] for name in edits
    }


def test_the_owners_own_firmware_folder_is_not_taken_for_the_game(drive):
    put(drive, {"firmware/game/rules.py": b"mine", "firmware/main.mpy": b"C\6firmware/main.py"})
    before = contents(drive)
    deploy(drive)
    deploy(drive, "--restore")
    assert contents(drive) == before


def test_an_owners_file_with_capitals_in_its_name_comes_back_after_two_deploys(drive):
    put(drive, {"firmware/LICENSE.txt": b"mine"})
    before = contents(drive)
    for options in ((), (), ("--restore",)):
        assert deploy(drive, *options) == 0
    assert contents(drive) == before


def test_a_program_written_over_the_games_is_the_one_that_comes_back(drive):
    before, newer = contents(drive), b"print('my next program')"
    deploy(drive)
    put(drive, {"code.py": newer})
    deploy(drive)
    deploy(drive, "--restore")
    older = {"spit-backup/edited-1/code.py": before["code.py"]}
    assert contents(drive) == before | {"code.py": newer} | older


def test_the_owners_code_py_comes_back_only_after_the_files_that_it_may_need(drive):
    put(drive, {"array.py": b"mine", "lib/binascii.mpy": b"mine"})
    deploy(drive)
    restored = [step.name for step in plan_restore(drive, GAME).steps if step.verb == "restore"]
    assert (len(restored), restored[-1]) == (4, "code.py")


def test_the_first_release_is_known_with_no_list(drive):
    released = Manifest.load(known.RELEASED).hashes
    for name, hashes in json.loads((SAMPLES / "spit-files-1.json").read_bytes())["files"].items():
        assert set(hashes) <= set(released[name])
    with zipfile.ZipFile(SAMPLES / "drive-1.zip") as archive:
        archive.extractall(drive)
    (drive / "boot.py").write_bytes((drive / "boot.py").read_bytes().replace(b"\n", b"\r\n"))
    deploy(drive)
    deploy(drive, "--restore")
    assert contents(drive).keys() == {*OWNERS, "boot_out.txt"}
    assert contents(drive)["code.py"] == b'print("mine")\n'


@pytest.fixture
def old_drive(tmp_path, builds, monkeypatch):
    """Makes a drive as release 1.0.0 left it, with the library in lib/."""
    put(tmp_path, {"released.json": listing(OLD_GAME)})
    monkeypatch.setattr(known, "RELEASED", tmp_path / "released.json")
    numbers = itertools.count()

    def make(kind):
        drive = make_drive(tmp_path / str(next(numbers)))
        before, files = contents(drive), builds[kind][0]
        for name in (OLD_LABEL, "code.py", "code.txt"):
            put(drive, {"spit-backup/original/" + name: before[name]})
            (drive / name).unlink()
        put(drive, files | {MANIFEST: listing(files)})
        return drive, before

    return make


@pytest.mark.parametrize(
    ("old", "job", "has_list"),
    [
        ("source", "source", True),
        ("source", "compiled", False),
        ("source", "restore", True),
        ("compiled", "restore", False),
    ],
)
def test_the_old_library_goes_and_the_owners_comes_back_wherever_it_is_cut_off(
    old, job, has_list, old_drive, deploy_as
):
    for steps_allowed in itertools.count():
        drive, before = old_drive(old)
        if not has_list:
            (drive / MANIFEST).unlink()
        was_cut = is_cut_off(steps_allowed, partial(deploy_as, job, drive))
        assert not was_cut or deploy_as(job, drive) == 0
        assert contents(drive / "lib").keys() == {"neopixel.mpy", OLD_LABEL.removeprefix("lib/")}
        assert contents(drive)[OLD_LABEL] == OWNERS[OLD_LABEL]
        if job != "restore":
            deploy(drive, "--restore")
        assert contents(drive) == before, steps_allowed
        if not was_cut:
            break


@pytest.mark.parametrize("job", ["source", "restore"])
def test_a_library_that_the_owner_has_updated_since_stays(job, old_drive, deploy_as):
    drive, _ = old_drive("source")
    put(drive, {OLD_LABEL: b"newer"})
    deploy_as(job, drive)
    assert contents(drive)[OLD_LABEL] == b"newer"
    assert contents(drive)["spit-backup/edited-1/" + OLD_LABEL] == OWNERS[OLD_LABEL]


def test_old_code_that_was_filed_as_the_owners_is_not_restored(old_drive):
    drive, before = old_drive("compiled")
    put(drive, {"spit-backup/original/firmware/ui/page.py": OLD_GAME["firmware/ui/page.py"]})
    deploy(drive, "--restore")
    assert contents(drive) == before
