"""The game's size in lines and on the drive, and whether an upgrade fits a PyBadge."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from bench.figures import Figure, aim
from sim import ROOT
from spit.deploy.bundle import HOSTED, game_files
from spit.deploy.command import CLUSTER_BYTES, FOLDER_BYTES, goes_first, on_disk
from spit.deploy.plan import plan_deploy

BLOAT = (b"\n" * 30_000,) * 30  # a planted fault: too many files, lines and bytes
_LINES_MAX = 6000
_FILES_MAX = 85
_KB = 1024
_SIZE_MAX_KB = 1200
_OWNERS_KB = 300
_PYBADGE_KB = 2048 - 4 - 21  # less a sector that CircuitPython keeps, and the FAT's own tables
_FIRST_RELEASE = Path(__file__).with_name("first_release_sizes.json")


def _used(names: Iterable[str], sizes: Iterable[int]) -> int:
    folders = {folder for name in names for folder in PurePosixPath(name).parents if folder.name}
    return sum(map(on_disk, sizes)) + len(folders) * CLUSTER_BYTES


def _deploy(drive: Path, files: dict[str, bytes], sizes: dict[str, int]) -> int:
    """Follow the deploy's own plan, keeping `sizes` up to date. Returns the most in use at once."""
    peak = 0
    for _, name, content, _ in plan_deploy(drive, files, files).steps:
        path = drive / name
        if content is None:
            path.unlink()
            del sizes[name]
            continue
        if goes_first(content):
            sizes.pop(name, None)
        # Any other file and its replacement exist together for a moment.
        peak = max(peak, _used([*sizes, name], [*sizes.values(), len(content)]))
        path.parent.mkdir(parents=True, exist_ok=True)
        sizes[name] = path.write_bytes(content)
    return peak


def _spare_kb(old_sizes: Mapping[str, int], files: dict[str, bytes]) -> float:
    """The old files are zeros, so every one has to be replaced."""
    sizes: dict[str, int] = {}
    with TemporaryDirectory() as drive:
        _deploy(Path(drive), {name: bytes(size) for name, size in old_sizes.items()}, sizes)
        peak = _deploy(Path(drive), files, sizes) + FOLDER_BYTES  # which the deploy insists on
    return _PYBADGE_KB - _OWNERS_KB - peak / _KB


def measure(*extra_files: bytes) -> list[Figure]:
    extra = {f"firmware/extra{number}.py": each for number, each in enumerate(extra_files)}
    files, sizes = game_files() | extra, dict[str, int]()
    with TemporaryDirectory() as drive:
        _deploy(Path(drive), files, sizes)
    releases = {
        "the first release": json.loads(_FIRST_RELEASE.read_bytes()),
        "this one": {name: len(content) for name, content in files.items()},
    }
    paths = set(ROOT.glob("firmware/**/*.py")) - set((ROOT / HOSTED).glob("*.py"))
    ours = [*(path.read_bytes() for path in paths), *extra_files]
    lines = sum(source.count(b"\n") for source in ours)
    spare_kb = {name: _spare_kb(old, files) for name, old in releases.items()}
    return [
        aim("Lines of Python for the handheld", lines, "", _LINES_MAX),
        aim("Files of Python for the handheld", len(ours), "", _FILES_MAX),
        aim("Size on the drive", _used(sizes, sizes.values()) / _KB, "KB", _SIZE_MAX_KB),
        *(
            Figure(f"Spare in an upgrade from {name}", kb, "KB", least=0, is_aim=True)
            for name, kb in spare_kb.items()
        ),
    ]
