"""Reads a drive as CircuitPython does, in which upper and lower case are the same.

A name is a path from the top of the drive. One that ends with a slash is an empty folder.
"""

import os
from pathlib import Path

from spit.errors import SpitError


def locate(drive: Path, name: str) -> Path:
    """The path, spelled as it is on the drive for as far as it exists."""
    path = drive
    for part in name.rstrip("/").split("/"):
        entries = os.listdir(path) if os.path.isdir(path) else []
        if part not in entries:
            part = next((entry for entry in entries if entry.lower() == part.lower()), part)
        path /= part
    return path


def read(drive: Path, name: str) -> bytes | None:
    """None if it is not there, and a refusal if it could not be put there."""
    path = locate(drive, name)
    if name.endswith("/"):
        return b"" if path.is_dir() else None
    if path.is_file():
        return path.read_bytes()
    if path.is_dir():
        raise SpitError(f"{path} is a folder, where a file must go: rename it")
    for parent in path.parents:
        if parent.is_file():
            raise SpitError(f"{parent} is a file, where a folder must go: rename it")
    return None


def is_clutter(path: Path) -> bool:
    """What macOS leaves wherever it looks."""
    return path.name.startswith("._") or path.name == ".DS_Store"


def names_in(drive: Path, folder: str) -> list[str]:
    """All that is in a folder, at any depth, or the folder itself if it is empty."""
    path = locate(drive, folder)
    if not path.is_dir():
        return []
    names = []
    for child in sorted(path.iterdir()):
        if child.is_dir():
            names += names_in(drive, f"{folder}{child.name}/")
        elif not is_clutter(child):
            names.append(folder + child.name)
    return names or [folder]
