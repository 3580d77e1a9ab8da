import functools
import os
import sys
from importlib.machinery import SourceFileLoader

import pytest
from hypothesis import settings

from spit.errors import SpitError
from spit.web import micropython

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

# Every boot and every screen imports afresh. Where no .pyc can be written, compile each text once.
SourceFileLoader.source_to_code = functools.cache(SourceFileLoader.source_to_code)

# The same examples on every run. A failure prints the one that failed.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own saves."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "data"


def give_up(reason):
    """CI has everything, so there a missing program is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def runtime():
    """MicroPython's files, from the same cache as the page's."""
    try:
        return micropython.runtime()
    except SpitError as error:
        give_up(str(error))


@pytest.fixture(autouse=True)
def the_modules_that_tests_imported():
    """A console forgets modules and imports them afresh. Later tests patch the first copies."""
    before = {name: each for name, each in sys.modules.items() if name.startswith("firmware.")}
    yield
    for name, module in before.items():
        package, _, child = name.rpartition(".")
        sys.modules[name] = module
        setattr(before.get(package) or sys.modules[package], child, module)
