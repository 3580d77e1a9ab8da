"""Works out the steps of a deploy or a restore, without writing anything.

The order makes both safe to cut off and run again: the owner's files are saved first, and the
manifest claims each file before it is written.
"""

import copy
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sim import SpitError
from spit.deploy.manifest import MANIFEST, Manifest

BACKUP = "spit-backup"
ORIGINALS = f"{BACKUP}/original"
_RIVALS = ("code.txt", "boot.txt")  # CircuitPython would run these in place of ours


class Step(NamedTuple):
    verb: str  # "save", "write", "restore", "remove", or "" for book-keeping
    name: str
    content: bytes | None  # None removes it


@dataclass
class Plan:
    drive: Path
    steps: list[Step] = field(default_factory=list)

    def read(self, name: str) -> bytes | None:
        path = self.drive / name
        for parent in Path(name).parents:
            if (self.drive / parent).is_file():
                raise SpitError(
                    f"{self.drive / parent} is a file, where a folder must go: rename it"
                )
        if path.is_dir():
            raise SpitError(f"{path} is a folder, where a file must go: rename it")
        return path.read_bytes() if path.exists() else None

    def save(self, name: str, content: bytes, is_original: bool) -> None:
        """Copy it to the first backup folder where that overwrites nothing."""
        if self.read(f"{ORIGINALS}/{name}") == content:
            return
        edits = (f"{BACKUP}/edited-{number}" for number in itertools.count(1))
        for folder in itertools.chain([ORIGINALS] if is_original else [], edits):
            saved = self.read(f"{folder}/{name}")
            if saved is None:
                self.steps.append(Step("save", f"{folder}/{name}", content))
            if saved is None or saved == content:
                return


def _sources(names: Iterable[str]) -> list[str]:
    """For each .mpy, the .py that CircuitPython would load in its place."""
    return [name.removesuffix(".mpy") + ".py" for name in names if name.endswith(".mpy")]


def _game_names(manifest: Manifest) -> list[str]:
    """A .py beside one of the game's .mpy files is an edit. In lib/, it is the owner's library."""
    edits = [name for name in _sources(manifest.hashes) if not name.startswith("lib/")]
    return [*manifest.hashes, *edits]


def plan_deploy(drive: Path, files: dict[str, bytes]) -> Plan:
    plan, old = Plan(drive), Manifest.load(drive)
    during, after, changes = copy.deepcopy(old), Manifest(), []
    ours = _game_names(old)
    unwanted = dict.fromkeys((*_RIVALS, *ours, *_sources(files)))  # each once, in order
    leftovers = [name for name in unwanted if name not in files]
    for name in (*leftovers, *files):
        present, wanted = plan.read(name), files.get(name)
        if wanted is not None and (present != wanted or name in ours):
            during.add(name, wanted)
            after.add(name, wanted)
        if present != wanted:
            if present is not None and not old.owns(name, present):
                plan.save(name, present, is_original=name not in ours)
            changes.append(Step("remove" if wanted is None else "write", name, wanted))
    if during.hashes != old.hashes:
        plan.steps.append(Step("", MANIFEST, during.to_bytes()))
    # Tidying the manifest before the last file keeps code.py the very last write.
    last = changes[-1:] if changes and changes[-1].content is not None else []
    for step in last:
        after.hashes[step.name] = during.hashes[step.name]
    plan.steps += changes[: len(changes) - len(last)]
    if changes and after.hashes != during.hashes:
        plan.steps.append(Step("", MANIFEST, after.to_bytes()))
    plan.steps += last
    return plan


def plan_restore(drive: Path) -> Plan:
    plan, manifest = Plan(drive), Manifest.load(drive)
    folder = drive / ORIGINALS
    originals = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }
    if not originals and not (drive / MANIFEST).exists():
        raise SpitError(f"{drive} has nothing to restore: spit deploy has not changed it")
    changes = []
    names = {*_game_names(manifest), *originals}
    for name in sorted(names, key=lambda name: (name == "code.py", name)):
        present, wanted = plan.read(name), originals.get(name)
        if present != wanted:
            if present is not None and not manifest.owns(name, present):
                plan.save(name, present, is_original=False)
            changes.append(Step("remove" if wanted is None else "restore", name, wanted))
    # The copies outlive the manifest, or a second run would take restored files for the game's.
    plan.steps += [*changes, Step("", MANIFEST, None)]
    plan.steps += [Step("", f"{ORIGINALS}/{name}", None) for name in originals]
    return plan
