"""Works out the steps of a deploy or a restore, without writing anything.

The order makes both safe to cut off and run again: the owner's files are saved first, the
manifest claims each file before it is written, and lets it go before the owner's comes back.
"""

import copy
import itertools
from pathlib import Path
from typing import NamedTuple

from spit.deploy import spare
from spit.deploy.bundle import extras
from spit.deploy.files import locate, names_in, read
from spit.deploy.known import OWNERS_LIBRARIES, Known
from spit.deploy.manifest import MANIFEST, Manifest
from spit.deploy.rivals import Rivals

BACKUP = "spit-backup"
_ORIGINALS = f"{BACKUP}/original/"


class Step(NamedTuple):
    verb: str  # "save", "write", "restore", "remove", "mend", "remake", or "" for book-keeping
    name: str
    content: bytes | None = None  # to write. With neither this nor a source, it is removed.
    source: str = ""  # to move


class Plan:
    def __init__(self, drive: Path, source: dict[str, bytes]) -> None:
        self.drive = drive
        self.steps: list[Step] = []
        self.known = Known(source)
        self.listed = Manifest.load(locate(drive, MANIFEST))
        self.manifest = copy.deepcopy(self.listed)
        saved = (name.removeprefix(_ORIGINALS) for name in names_in(drive, _ORIGINALS))
        self.originals = [name for name in saved if name]
        self.known.mend(self.manifest, drive)

    def game_names(self) -> list[str]:
        """With the .py beside each .mpy, which is an edit. In lib/, only what is still ours."""
        names = []
        for name in self.manifest.hashes:
            if not name.startswith(OWNERS_LIBRARIES):
                names.append(name)
                if name.endswith(".mpy"):
                    names.append(name.removesuffix(".mpy") + ".py")
            elif self.manifest.owns(name, read(self.drive, name) or b""):
                names.append(name)
        return list(dict.fromkeys(names))

    def holds_owners_program(self, name: str) -> bool:
        content = read(self.drive, name)
        if content is None or self.manifest.owns(name, content):
            return False
        return self.known.is_owners_program(name, content)

    def save(self, name: str, is_original: bool, stays: bool = False) -> list[Step]:
        """Moves it to a backup, or copies it if it stays. No steps, if it is already there.

        The newest original is the one to restore, so an older one joins the edits.
        """
        content = read(self.drive, name)
        spelled = locate(self.drive, name).relative_to(self.drive).as_posix()
        spelled = spelled.removeprefix(_ORIGINALS) + ("/" if name.endswith("/") else "")
        kept, steps = _ORIGINALS + spelled, []
        older = None if name.startswith(_ORIGINALS) else read(self.drive, kept)
        if older == content:
            return []
        if is_original:
            target = kept
            if older is not None:
                steps = self.save(kept, is_original=False) or [Step("", kept)]
        else:
            for number in itertools.count(1):
                target = f"{BACKUP}/edited-{number}/{spelled}"
                saved = read(self.drive, target)
                if saved == content:
                    return []
                if saved is None:
                    break
        return [
            *steps,
            Step("save", target, content) if stays else Step("save", target, None, name),
        ]

    def take_off(self, name: str, is_original: bool) -> list[Step]:
        content = read(self.drive, name)
        if content is None:
            return []
        saving = [] if self.manifest.owns(name, content) else self.save(name, is_original)
        return saving or [Step("remove", name)]

    def give_back(self, name: str, gone: list[str]) -> Step:
        """The step for one of the originals, once the files in `gone` are off the drive."""
        kept = _ORIGINALS + name
        content = read(self.drive, kept) or b""
        if self.known.owns(name, content) and not name.startswith(OWNERS_LIBRARIES):
            return Step("", kept)  # the game's own, which release 1.0.0 could take for the owner's
        present = None if name.lower() in map(str.lower, gone) else read(self.drive, name)
        if present is None:
            return Step("restore", name, source=kept)
        # The owner has put another there since, and that one stays.
        saving = [] if present == content else self.save(kept, is_original=False)
        return saving[0] if saving else Step("", kept)


def plan_deploy(drive: Path, source: dict[str, bytes], files: dict[str, bytes]) -> Plan:
    """`files` go on the drive: they are `source`, or `source` compiled."""
    plan, rivals = Plan(drive, source), Rivals(source, files)
    # The spare goes first, before anything leaves a hole that would split it.
    blanks = spare.files_to_write(drive)
    verb = "write" if spare.PADDING in blanks else "remake"  # the padding outlasts a lost spare
    plan.steps += [Step(verb, *file) for file in blanks.items()]
    ours = plan.game_names()
    gone = [name for name in dict.fromkeys((*rivals.on(drive), *ours)) if name not in files]
    removals = [step for name in gone for step in plan.take_off(name, is_original=name not in ours)]
    during, after = copy.deepcopy(plan.manifest), Manifest()  # the list, as it is rewritten
    writes = []
    for name, wanted in files.items():
        during.add(name, wanted)
        after.add(name, wanted)
        present = read(drive, name)
        if present == wanted:
            continue
        if present is not None and not plan.manifest.owns(name, present):
            is_original = name not in ours or plan.holds_owners_program(name)
            plan.steps += plan.save(name, is_original, stays=True)
        writes.append(Step("write", name, wanted))
    has_changes = bool(removals or writes)
    if during.hashes != plan.listed.hashes:
        plan.steps.append(Step("" if has_changes else "mend", MANIFEST, during.to_bytes()))
    plan.steps += removals + writes[:-1]

    # Tidying up before the last file keeps code.py the very last write.
    if writes:
        after.hashes[writes[-1].name] = during.hashes[writes[-1].name]
    has_fewer_files = after.hashes.keys() != during.hashes.keys()
    if has_fewer_files or (has_changes and after.hashes != during.hashes):
        plan.steps.append(Step("", MANIFEST, after.to_bytes()))
    taken = {name.lower() for name in files}
    for name in plan.originals:
        if name.lower() not in taken and name not in rivals:
            plan.steps.append(plan.give_back(name, gone))
    plan.steps += writes[-1:]
    return plan


def plan_restore(drive: Path, source: dict[str, bytes]) -> Plan:
    plan = Plan(drive, source)
    dragged = [name for name, content in extras().items() if read(drive, name) == content]
    plan.steps += [Step("remove", name) for name in (*dragged, *spare.names_to_remove(drive))]
    if not (plan.originals or plan.manifest.hashes or read(drive, MANIFEST) is not None):
        return plan
    gone = [name for name in plan.game_names() if not plan.holds_owners_program(name)]
    for name in gone:
        plan.steps += plan.take_off(name, is_original=False)
    # Removing makes room for the folders that edits are saved in. The licences go last: with no
    # list, they show a second run that the rest is the game's.
    plan.steps.sort(key=lambda step: (step.name.endswith("LICENSE.txt"), step.verb == "save"))
    plan.steps.append(Step("", MANIFEST))
    for name in sorted(plan.originals, key=lambda name: name == "code.py"):
        plan.steps.append(plan.give_back(name, gone))
    return plan
