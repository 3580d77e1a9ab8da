import pytest

from firmware import fingerprint as module
from firmware.fingerprint import SOURCES, of_the_rules
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from tests.spit.drive import put
from tests.spit.fake_compiler import make_compiler

GAME = "firmware/game/"
RULES = GAME + "rules.py"
# Long enough to be read in several pieces.
SOURCE = {GAME + "__init__.py": b"", GAME + "deck.py": b"b = 1\n", RULES: b"a = 1\n" * 300}
EDITED = SOURCE | {RULES: SOURCE[RULES] + b"a = 2\n"}


@pytest.fixture
def console(tmp_path_factory, monkeypatch):
    """The fingerprint of a console that has these files."""

    def run(files, own_name="fingerprint.py"):
        drive = tmp_path_factory.mktemp("fingerprint")
        put(drive, files)
        with monkeypatch.context() as patch:
            patch.setattr(module, "__file__", str(drive / "firmware" / own_name))
            return of_the_rules()

    return run


@pytest.fixture
def build(tmp_path):
    return lambda files: compiled(files, make_compiler(tmp_path))


def with_crlf(files):
    return {name: data.replace(b"\n", b"\r\n") for name, data in files.items()}


def test_the_simulator_a_source_console_and_a_compiled_one_agree(console, build):
    files = {name: data for name, data in game_files().items() if name.startswith(GAME)}
    assert console(files) == console(build(files), "fingerprint.mpy") == of_the_rules()


def test_the_rules_have_no_subfolder_that_it_would_miss():
    assert not [name for name in game_files() if name.startswith(GAME) and name.count("/") > 2]


def test_line_endings_make_no_difference(console, build):
    assert console(with_crlf(SOURCE)) == console(build(with_crlf(SOURCE))) == console(SOURCE)


def test_files_that_are_not_modules_make_no_difference(console):
    litter = ("._rules.py", "._x.py", ".DS_Store", "__pycache__/rules.pyc", "rules.py~", "to.do")
    assert console(SOURCE | {GAME + name: b"litter" for name in litter}) == console(SOURCE)


def test_editing_adding_removing_or_swapping_modules_changes_it(console):
    consoles = (
        SOURCE,
        EDITED,
        SOURCE | {GAME + "more.py": b"raise SystemExit('imported')"},
        {name: data for name, data in SOURCE.items() if name != RULES},
        SOURCE | {RULES: SOURCE[GAME + "deck.py"], GAME + "deck.py": SOURCE[RULES]},
    )
    assert len({console(files) for files in consoles}) == len(consoles)


def test_a_py_beside_its_mpy_is_the_one_that_counts(console, build):
    assert console(build(SOURCE) | {RULES: EDITED[RULES]}) == console(EDITED)
    assert console(build(EDITED) | {RULES: SOURCE[RULES]}) == console(SOURCE)


def test_an_mpy_from_other_source_changes_it(console, build):
    other, name = build(EDITED), GAME + "rules.mpy"
    assert console(other) == console(EDITED)
    assert console(build(SOURCE) | {name: other[name]}) != console(SOURCE)


def test_a_lost_or_damaged_list_of_sources_vouches_for_nothing(console, build):
    files = build(SOURCE)
    del files[GAME + SOURCES]
    assert console(files) == console(files | {GAME + SOURCES: b"\xff=\0"}) != console(SOURCE)
