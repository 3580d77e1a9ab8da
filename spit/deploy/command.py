"""Carries out a deploy or a restore."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from sim import warn
from spit.deploy import drives, report
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from spit.deploy.files import is_clutter, locate, read
from spit.deploy.plan import Plan, Step, plan_deploy, plan_restore
from spit.errors import SpitError
from spit.output import say

_TEMPORARY = ".spit-part"  # so that a file is either whole or not there
_LARGE_BYTES = 100_000
CLUSTER_BYTES = 1024
FOLDER_BYTES = 16 * CLUSTER_BYTES  # room for the folders' own entries
_ADVICE: dict[int | None, str] = {
    errno.ENOSPC: "move some files off the drive",
    errno.EACCES: "see that it is not read-only or open in a program",
}


def deploy(paths: list[Path], *, restore: bool, dry_run: bool, mpy_cross: Path | None) -> int:
    """Every drive is checked before any is written to. Returns the exit status."""
    source = game_files()
    files = compiled(source, mpy_cross) if mpy_cross else source
    jobs = []
    for drive in drives.choose(paths, check_version=not restore):
        if restore:  # which only removes and moves, so it needs no room
            plan = plan_restore(drive.path, source)
        else:
            plan = plan_deploy(drive.path, source, files)
            _check_room(plan)
        if plan.steps and not dry_run:
            _check_writable(drive.path)
        jobs.append((drive, plan))
    failed = []
    for drive, plan in jobs:
        report.announce(drive, plan, restore)
        if dry_run:
            report.list_steps(plan)
        elif not _carry_out(plan):  # one loose cable must not hold up the others
            failed.append(drive.path)
    if dry_run:
        say("Dry run: nothing was changed.")
    else:
        report.sum_up([plan for _, plan in jobs], failed, restore)
    return int(bool(failed))


def on_disk(size: int) -> int:
    return -(-size // CLUSTER_BYTES) * CLUSTER_BYTES


def goes_first(content: bytes) -> bool:
    """Whether the old file is removed before this replaces it. Two of the art would not fit."""
    return len(content) > _LARGE_BYTES


def _check_room(plan: Plan) -> None:
    used = needed = 0  # bytes more than before: after each step, and at the peak
    moved = {step.source for step in plan.steps}
    for step in plan.steps:
        if step.source:
            continue  # a move takes no room, and frees none
        old = b"" if step.name in moved else read(plan.drive, step.name) or b""
        new = step.content or b""
        with_both = used + on_disk(len(new))
        used = with_both - on_disk(len(old))
        needed = max(needed, used if goes_first(new) else with_both)
    part = plan.drive / _TEMPORARY
    free = shutil.disk_usage(plan.drive).free + (part.stat().st_size if part.exists() else 0)
    if needed and (short := needed + FOLDER_BYTES - free) > 0:
        raise SpitError(
            f"{plan.drive} is too full: move {on_disk(short) // 1024} KB of files off it, "
            "and empty the bin"
        )


def _check_writable(drive: Path) -> None:
    """By trying it, as Windows calls every folder writable."""
    try:
        (drive / _TEMPORARY).write_bytes(b"")
        (drive / _TEMPORARY).unlink()
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise SpitError(
                f"{drive} is read-only: eject it, start the console in safe mode, and try again"
            ) from error
        if error.errno != errno.ENOSPC:  # a restore is about to make room
            raise SpitError(f"cannot write to {drive} ({error.strerror})") from error


def _carry_out(plan: Plan) -> bool:
    """Whether it finished."""
    for done, step in enumerate(plan.steps):
        report.show_progress(f"  {100 * done // len(plan.steps)}%")
        try:
            take_step(plan.drive, step)
        except OSError as error:
            advice = _ADVICE.get(error.errno, "plug the console in again")
            warn(
                f"cannot change {plan.drive / step.name} ({error.strerror}): "
                f"{advice}, then repeat the command to finish"
            )
            return False
        except KeyboardInterrupt:
            warn(f"stopped part-way through {plan.drive}: repeat the command to finish")
            raise
        report.tell_of(step)
    if plan.steps:
        _flush_folder(plan.drive)
    return True


def take_step(drive: Path, step: Step) -> None:
    path = locate(drive, step.name)
    if step.source:
        source = locate(drive, step.source)
        path.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            path.mkdir(exist_ok=True)
        else:
            source.replace(path)
        _remove(drive, source)
    elif step.content is None:
        _remove(drive, path)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        if goes_first(step.content):
            path.unlink(missing_ok=True)
        part = drive / _TEMPORARY
        with part.open("wb") as file:  # contents only, so macOS makes no ._ file
            file.write(step.content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)


def _remove(drive: Path, path: Path) -> None:
    """With it go the folders that it leaves empty, as even an empty one can hide a module."""
    if not path.is_dir():
        path.unlink(missing_ok=True)
        path = path.parent
    while path != drive and path.is_dir() and all(map(is_clutter, path.iterdir())):
        shutil.rmtree(path, ignore_errors=True)  # macOS may remove ._ files as we do
        path = path.parent


def _flush_folder(drive: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not cache removable drives
        handle = os.open(drive, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
