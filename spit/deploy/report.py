"""What a deploy or a restore says: a line for each drive and moved file, and one to sum up."""

import sys
from pathlib import Path

from spit.deploy import spare
from spit.deploy.drives import Drive
from spit.deploy.files import names_in
from spit.deploy.plan import BACKUP, Plan, Step
from spit.output import say

_PROGRESS_WIDTH = 16


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def announce(drive: Drive, plan: Plan, restore: bool) -> None:
    changes = sum(bool(step.verb) for step in plan.steps)
    if restore:
        job = "restoring" if plan.steps else "nothing to restore, as Spit! is not on it"
    else:
        job = f"{_counted(changes, 'file')} to change" if changes else "already up to date"
    say(f"{drive.path} ({drive.description}): {job}")
    if restore and spare.is_used(drive.path):
        say(f"  the spare copy of the records stays in {spare.FOLDER.rstrip('/')}")


def list_steps(plan: Plan) -> None:
    steps = [step for step in plan.steps if step.verb]
    for number, step in enumerate(steps, 1):
        say(f"  [{number}/{len(steps)}] would {step.verb} {step.name}")


def tell_of(step: Step) -> None:
    """Only the owner's files, and what had been damaged, are worth a line."""
    if step.verb == "save":
        name = step.name.split("/", 2)[2]
        older = "older " if step.source.startswith(BACKUP) else ""
        say(f"  saved your {older}{name} as {step.name}")
    elif step.verb == "restore":
        say(f"  put back your {step.name}")
    elif step.verb == "remake":
        say(f"  remade {step.name}: a reset will copy the records to it")
    elif step.verb == "mend":
        say(f"  mended {step.name}")


def show_progress(text: str) -> None:
    """On a terminal only, where the next line is printed over it."""
    if sys.stdout and sys.stdout.isatty():
        print(text.ljust(_PROGRESS_WIDTH), end="\r", flush=True)


def sum_up(plans: list[Plan], failed: list[Path], restore: bool) -> None:
    finished = [plan for plan in plans if plan.drive not in failed]
    changed = sum(any(restore or step.verb for step in plan.steps) for plan in finished)
    sentences = [f"Could not finish {', '.join(map(str, failed))}."] if failed else []
    if changed:
        drives = _counted(len(plans), "drive")
        some = drives if changed == len(plans) else f"{changed} of {drives}"
        sentences.append(f"{'Restored' if restore else 'Wrote'} {some}.")
        sentences.append(f"Eject {'it' if changed == 1 else 'each'}, then press reset.")
    elif not failed:
        sentences.append("Nothing to restore." if restore else "Already up to date.")
    if backups := _backups([plan.drive for plan in finished]):
        sentences.append(f"Files of yours are kept in {backups}.")
    say(" ".join(sentences))


def _backups(drives: list[Path]) -> str:
    holders: dict[str, list[str]] = {}
    for drive in drives:
        folders = ("/".join(name.split("/")[:2]) for name in names_in(drive, BACKUP + "/"))
        for folder in dict.fromkeys(folders):
            if not folder.endswith("/"):  # or the backup folder is empty
                holders.setdefault(folder, []).append(str(drive))
    places: dict[str, list[str]] = {}
    for folder, on in holders.items():
        place = "each drive" if len(on) == len(drives) > 1 else ", ".join(on)
        places.setdefault(place, []).append(folder)
    return "; ".join(f"{', '.join(names)} on {place}" for place, names in places.items())
