import pytest

from spit.deploy import command
from tests.spit.drive import make_drive


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def release(monkeypatch):
    return lambda files: monkeypatch.setattr(command, "game_files", lambda: files)
