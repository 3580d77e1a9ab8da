"""The whole firmware on a MicroPython that has 31-bit integers, as the handheld does."""

import pytest

from firmware.routes import ROUTES, module_of
from tests.wasm.conftest import Drive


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
    assert set(pictures) == {"pause", "cable", *(row[0] for row in ROUTES)}
    assert len(set(pictures.values())) == len(pictures)
    assert pictures == on_cpython


def test_a_screen_that_fails_is_caught(drive):
    drive.append(module_of("records"), "str.casefold\n")  # only CPython has it
    with pytest.raises(RuntimeError, match=r"(?s)AttributeError.*casefold"):
        drive.micropython("games.tour()")


@pytest.mark.parametrize(
    "planted",
    ["bytes(200)", "(move0, move1)", "(table.cards_left[0] * 1103515245) & 0xFFFF"],
    ids=["bytes", "tuple", "overflow"],
)
def test_a_planted_allocation_is_caught(drive, planted):
    assert drive.micropython(f"games.opening(lambda table, move0, move1: {planted})") > 0


def test_a_plant_that_allocates_nothing_is_not_blamed(drive):
    assert drive.micropython("games.opening(lambda table, move0, move1: move0 + move1)") == 0


def test_every_deployed_file_compiles(drive):
    names = [path.relative_to(drive.folder).as_posix() for path in drive.folder.rglob("*.py")]
    count = f"len([compile(open('/lib/' + name).read(), name, 'exec') for name in {names}])"
    assert drive.micropython(count) > 50
    (drive.folder / "boot.py").write_text("[*range(2), 2]")
    with pytest.raises(RuntimeError, match="SyntaxError"):
        drive.micropython(count)
