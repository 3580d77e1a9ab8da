"""Carries out a deploy or a restore, and says what it does."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from sim import SpitError
from spit.deploy import drives
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from spit.deploy.drives import Drive
from spit.deploy.plan import BACKUP, Plan, Step, plan_deploy, plan_restore

_TEMPORARY = ".spit-part"  # so that a file is either whole or not there
_CLUSTER_BYTES = 1024
_FOLDER_BYTES = 16 * _CLUSTER_BYTES  # room for the folders' own entries


def deploy(
    paths: list[Path],
    *,
    restore: bool = False,
    dry_run: bool = False,
    mpy_cross: Path | None = None,
) -> None:
    """Every drive is checked before any is written to."""
    files = {} if restore else game_files()
    if mpy_cross:
        files = compiled(files, mpy_cross)
    jobs = []
    for drive in _choose_drives(paths, check_version=not restore):
        plan = plan_restore(drive.path) if restore else plan_deploy(drive.path, files)
        if plan.steps:
            drives.check_writable(drive.path)
            _check_room(plan)
        jobs.append((drive, plan))
    for drive, plan in jobs:
        print(f"{drive.path}: {drive.description}")
        _carry_out(plan, dry_run)
        print("  " + _summary(plan, restore, dry_run))


def _choose_drives(paths: list[Path], check_version: bool) -> list[Drive]:
    if paths:
        unique = {path.resolve(): path for path in paths}
        return [drives.identify(path, check_version) for path in unique.values()]
    consoles, refusals = [], []
    for path in drives.find():
        try:
            consoles.append(drives.identify(path, check_version))
        except SpitError as refusal:
            refusals.append(str(refusal))
    if not consoles:
        raise SpitError(
            "; ".join(refusals)
            or "no console found: plug one in with a USB data cable and switch it on, "
            "or name its CIRCUITPY drive"
        )
    for line in refusals:
        print("Skipping: " + line)
    return consoles


def _on_disk(size: int) -> int:
    return -(-size // _CLUSTER_BYTES) * _CLUSTER_BYTES


def _check_room(plan: Plan) -> None:
    used = needed = 0
    for _, name, content in plan.steps:
        used += _on_disk(len(content or b""))
        needed = max(needed, used)  # a file and its replacement exist together for a moment
        used -= _on_disk(len(plan.read(name) or b""))
    part = plan.drive / _TEMPORARY
    free = shutil.disk_usage(plan.drive).free + (part.stat().st_size if part.exists() else 0)
    if (short := needed + _FOLDER_BYTES - free) > 0:
        raise SpitError(
            f"{plan.drive} is too full: move {_on_disk(short) // 1024} KB of files off it, "
            "and empty the bin"
        )


def _carry_out(plan: Plan, dry_run: bool) -> None:
    count, done = sum(bool(step.verb) for step in plan.steps), 0
    for step in plan.steps:
        if step.verb:
            done += 1
            print(f"  [{done}/{count}] {'would ' * dry_run}{step.verb} {step.name}", flush=True)
        if dry_run:
            continue
        try:
            take_step(plan.drive, step)
        except OSError as error:
            raise SpitError(
                f"cannot change {plan.drive / step.name} ({error.strerror}): "
                "plug the console in again and repeat the command to finish"
            ) from error
    if not dry_run and plan.steps:
        (plan.drive / _TEMPORARY).unlink(missing_ok=True)  # from a run that was cut off
        _flush_folder(plan.drive)


def take_step(drive: Path, step: Step) -> None:
    path = drive / step.name
    if step.content is None:
        path.unlink(missing_ok=True)
        _remove_empty_folders(drive, path.parent)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    part = drive / _TEMPORARY
    with part.open("wb") as file:  # contents only, so macOS makes no ._ file
        file.write(step.content)
        file.flush()
        os.fsync(file.fileno())
    if part.read_bytes() != step.content:
        raise SpitError(f"{path} reads back wrong: the drive may be damaged, see docs/flashing.md")
    part.replace(path)


def _remove_empty_folders(drive: Path, folder: Path) -> None:
    while folder != drive and folder.is_dir():
        if any(not child.name.startswith("._") for child in folder.iterdir()):
            return
        shutil.rmtree(folder, ignore_errors=True)  # macOS may remove ._ files as we do
        folder = folder.parent


def _flush_folder(drive: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not cache removable drives
        handle = os.open(drive, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _summary(plan: Plan, restore: bool, dry_run: bool) -> str:
    if not any(step.verb for step in plan.steps) and not restore:
        return "Already up to date."
    if dry_run:
        return "Dry run: nothing was changed."
    saved = any(step.verb == "save" for step in plan.steps)
    text = "Restored." if restore else "Written and verified."
    return text + f" Your files are saved in {BACKUP}." * saved + " Eject it, then press reset."
