import functools
import os
from importlib.machinery import SourceFileLoader

import pytest
from hypothesis import settings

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
