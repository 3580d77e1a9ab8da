import shutil

from spit.deploy.known import RELEASED
from spit.deploy.manifest import Manifest
from tools.record_release import record


def test_recording_adds_files_and_forgets_none(tmp_path):
    path = shutil.copyfile(RELEASED, tmp_path / "released.json")
    files = {"code.py": b"# changed", "firmware/new/file.py": b"# added"}
    record(files, path)
    before, after = Manifest.load(RELEASED), Manifest.load(path)
    assert all(after.owns(name, content) for name, content in files.items())
    assert all({*hashes} <= {*after.hashes[name]} for name, hashes in before.hashes.items())

    text = path.read_text()
    record(files, path)
    assert path.read_text() == text
