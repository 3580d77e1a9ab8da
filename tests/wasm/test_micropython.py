"""The whole firmware on a MicroPython that has 31-bit integers, as the handheld does."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from firmware.navigation import SCREENS
from spit.web import micropython
from spit.web.build import python_files
from tests.conftest import give_up

HERE = Path(__file__).parent
DRAW = "def draw(self, events: int) -> None:"
LAND = "def _land(self, seat: int, move: int) -> None:"
LIKE_MICROPYTHON = """
import gc, sys, traceback
gc.mem_alloc = gc.mem_free = gc.collect = lambda: 0
sys.print_exception = lambda error, file: traceback.print_exception(error, file=file)
"""


@pytest.fixture(scope="module")
def node(tmp_path_factory, runtime):
    """The start of a command that runs MicroPython."""
    folder = tmp_path_factory.mktemp("micropython")
    for name, content in runtime.items():
        (folder / name).write_bytes(content)
    program = shutil.which("node") or give_up("Node.js is not installed")
    return [program, HERE / "run.mjs", folder / micropython.LOADER]


class Drive:
    """A folder with the game, the stand-ins and games.py, on which either Python can run."""

    def __init__(self, folder, node):
        self.folder, self.node = folder, node
        for name, content in python_files().items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        shutil.copy(HERE / "games.py", folder)
        (folder / "code.py").rename(folder / "start.py")  # it would hide CPython's `code`

    def plant(self, name, method, statement):
        path = self.folder / name
        text = path.read_text()
        assert text.count(method) == 1
        path.write_text(text.replace(method, f"{method}\n        {statement}"))

    def micropython(self, expression):
        return self._run([*self.node, self.folder], "", expression)

    def cpython(self, expression):
        return self._run([sys.executable, "-B", "-c"], LIKE_MICROPYTHON, expression)

    def _run(self, command, prelude, expression):
        code = f"{prelude}import games, json; print(json.dumps({expression}))"
        done = subprocess.run([*command, code], cwd=self.folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stderr)
        return json.loads(done.stdout)


@pytest.fixture
def drive(tmp_path, node):
    return Drive(tmp_path, node)


@pytest.fixture(scope="module")
def reports(tmp_path_factory, node):
    """From MicroPython, and from CPython."""
    drive = Drive(tmp_path_factory.mktemp("drive"), node)
    return drive.micropython("games.everything()"), drive.cpython("games.everything()")


@pytest.mark.parametrize("game", ["solo", "linked", "two_on_one_console", "played_out"])
def test_a_whole_game_allocates_nothing_and_matches_cpython(reports, game):
    report, on_cpython = (each[game] for each in reports)
    assert report["allocated"] == 0
    assert report == on_cpython
    endings = {console["log"][-1] for console in report["consoles"]}
    assert len(endings) == 1
    assert endings.pop().startswith("spit: over ")
    for console in report["consoles"]:
        assert console["ticks"] > 300
        assert console["best_run"] > 0
        assert console["sounded_and_lit"]
        assert console["clock_wrapped"]


def test_every_screen_opens_and_looks_as_on_cpython(reports):
    pictures, on_cpython = (each["tour"] for each in reports)
    assert {*pictures, "result"} == set(SCREENS)
    assert len(set(pictures.values())) == len(pictures)
    assert pictures == on_cpython


def test_a_screen_that_fails_is_caught(drive):
    drive.plant("firmware/stage.py", DRAW, "str.casefold")  # only CPython has it
    with pytest.raises(RuntimeError, match=r"(?s)stage\.py.*AttributeError"):
        drive.micropython("games.tour()")


@pytest.mark.parametrize(
    ("name", "method", "planted"),
    [
        ("firmware/stage.py", DRAW, "bytes(200)"),
        ("firmware/screens/play.py", DRAW, "bytes(200)"),
        ("firmware/game/rules.py", LAND, "_ = (seat, move)"),
        ("firmware/game/rules.py", LAND, "_ = (self.cards_left[seat] * 1103515245) & 0xFFFF"),
    ],
    ids=["stage", "screen", "tuple", "overflow"],
)
def test_a_planted_allocation_is_caught(drive, name, method, planted):
    drive.plant(name, method, planted)
    assert drive.micropython("games.opening()") > 0


def test_every_deployed_file_compiles(drive):
    names = [path.relative_to(drive.folder).as_posix() for path in drive.folder.rglob("*.py")]
    count = f"len([compile(open('/lib/' + name).read(), name, 'exec') for name in {names}])"
    assert drive.micropython(count) > 50
    (drive.folder / "boot.py").write_text("[*range(2), 2]")
    with pytest.raises(RuntimeError, match="SyntaxError"):
        drive.micropython(count)
