"""The game's size on the drive, and whether an upgrade fits a PyBadge. This needs no ELF."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from bench.figures import Figure
from bench.rig import AT_THE_END, Edit, edited_files
from spit.deploy.command import CLUSTER_BYTES, FOLDER_BYTES, goes_first, on_disk
from spit.deploy.plan import plan_deploy

BLOAT = Edit("firmware/screens/rulebook.txt", AT_THE_END, "\n" * 900_000)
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


def measure(*edits: Edit) -> list[Figure]:
    files, sizes = edited_files(edits, 0), dict[str, int]()
    with TemporaryDirectory() as drive:
        _deploy(Path(drive), files, sizes)
    releases = {
        "the first release": json.loads(_FIRST_RELEASE.read_bytes()),
        "this one": {name: len(content) for name, content in files.items()},
    }
    return [
        Figure("Size on the drive", _used(sizes, sizes.values()) / _KB, "KB", most=_SIZE_MAX_KB),
        *(
            Figure(f"Spare in an upgrade from {name}", _spare_kb(old, files), "KB", least=0)
            for name, old in releases.items()
        ),
    ]
