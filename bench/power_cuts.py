"""Cuts the power at every flash operation of a save, of the spare copy and of the copy back."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.emulator import MS, PyGamer
from bench.figures import Figure
from bench.rig import Files, Handheld, Setup, deployed, saved_data
from firmware.saves import spare
from firmware.saves.store import NEWS, SIZE, Store
from spit.deploy.spare import blank_files

_OLD, _NEW = saved_data(0), saved_data(1)
_DAMAGED = _NEW[:100] + b"?" + _NEW[101:]
_SAVE = f'__import__("microcontroller").nvm[0:{SIZE}] = {_NEW!r}; print("saved")'
_BOOTED = "Auto-reload is"  # said just before code.py runs, even if that is lost
_LONGEST_BOOT_MS = 10_000
_DRIVE_BYTES = 2 << 20  # a PyBadge's whole drive, and all that the game uses of a PyGamer's
_FOLDER_BYTES = 1024
_FILE_ENTRY = Path(spare.PATH).name[:5].encode("utf-16-le")  # how a folder starts to spell it


class Flash(NamedTuple):
    """All that outlasts a power cut."""

    nvm: bytes
    drive: bytes


def plant_faults(files: Files, console: int) -> None:
    """The copy also makes a new file, and nothing is ever copied back."""
    name = "firmware/saves/spare.py"
    careless = b'file.write(records); self._open("log", "w").close()'
    files[name] = files[name].replace(b"file.write(records)", careless)
    files[name] = files[name].replace(b"if spare.is_whole:", b"if False:")


def _flash(machine: PyGamer) -> Flash:
    return Flash(machine.nvm, bytes(machine.chip.qspi.memory[:_DRIVE_BYTES]))


def _run_to(machine: PyGamer, line: str) -> None:
    while not any(each.startswith(line) for each in machine.lines):
        if machine.cpu.now > _LONGEST_BOOT_MS * MS:
            raise TimeoutError(f"no {line!r} in {machine.lines}")
        machine.run(MS)


def _switch_on(setup: Setup, flash: Flash, until: str = _BOOTED) -> tuple[list[Flash], float]:
    """The flash at first and after each operation, and the milliseconds that it all took."""
    with TemporaryDirectory() as empty:  # with another seed, the chip's ID in boot_out.txt changes
        machine = PyGamer(
            setup.elf, Path(empty), seed=setup.seeds[0], nvm=flash.nvm, watch_allocations=False
        )
    machine.chip.qspi.memory[:_DRIVE_BYTES] = flash.drive
    history = [_flash(machine)]

    def note() -> None:
        if (now := _flash(machine)) != history[-1]:
            history.append(now)

    machine.chip.qspi.on_change = machine.chip.flash_controller.on_change = note
    _run_to(machine, until)
    return history, machine.cpu.now / MS


def _half_done(before: bytes, after: bytes) -> bytes:
    """With only the first half of the bytes that differ changed."""
    if before == after:
        return after
    changed = [at for at, (old, new) in enumerate(zip(before, after, strict=True)) if old != new]
    middle = changed[len(changed) // 2]
    return after[:middle] + before[middle:]


def _cuts(history: list[Flash]) -> Iterator[Flash]:
    """In the middle of each operation, and after it."""
    for before, after in pairwise(history):
        yield Flash(*map(_half_done, before, after))
        yield after


def _records(data: bytes) -> bytes:
    store = Store(data)
    store.data[NEWS] = 0
    return store.to_bytes()


def _first_start(setup: Setup, files: Files) -> Flash:
    """CircuitPython writes boot_out.txt, and boot.py makes its first copy."""
    machine = Handheld(setup, 0, files).machine
    _run_to(machine, _BOOTED)
    return _flash(machine)


def measure(setup: Setup) -> list[Figure]:
    files = deployed(setup.after(_SAVE), 0) | blank_files() | {"the owner's.txt": b"mine" * 2000}
    settled = _first_start(setup, files)
    file_at = settled.drive.index(spare.BLANK * spare.RECORDS_AT + _OLD)
    start, end = file_at - _FOLDER_BYTES, file_at + spare.FILE_BYTES
    others = settled.drive[:start], settled.drive[end:]

    figures, lost, harmed, spares_lost = [], 0, 0, 0
    for name, nvm, until, wanted in (
        ("a save", _OLD, "saved", (_OLD, _NEW)),
        ("the copy", _NEW, _BOOTED, (_NEW,)),
        ("the copy back", b"", _BOOTED, (_OLD,)),
        ("the copy back over damaged bytes", _DAMAGED, _BOOTED, (_OLD,)),
    ):
        history, took_ms = _switch_on(setup, Flash(nvm, settled.drive), until)
        cuts = list(_cuts(history))
        figures.append(Figure(f"Cuts in {name}", len(cuts), least=1))
        if until == _BOOTED:
            figures.append(Figure(f"Power-on with {name}", took_ms, "ms"))
        for cut in cuts:
            after = _switch_on(setup, cut)[0][-1]
            is_kept = nvm != _DAMAGED or _DAMAGED in after.drive
            lost += _records(after.nvm) not in wanted or not is_kept
            harmed += (cut.drive[:start], cut.drive[end:]) != others
            spares_lost += _FILE_ENTRY not in after.drive[start:file_at]

    history, usual_ms = _switch_on(setup, settled)
    usb_only = files["boot.py"].partition(b"\nif battery_mv()")[0]
    _, plain_ms = _switch_on(setup, _first_start(setup, files | {"boot.py": usb_only}))
    return [
        *figures,
        Figure("Power-on with nothing to copy", usual_ms, "ms"),
        Figure("Power-on with no spare copy in boot.py", plain_ms, "ms"),
        Figure("Flash operations with nothing to copy", len(history) - 1, most=0),
        Figure("Cuts that lost the records, or the damaged bytes", lost, most=0),
        Figure("Cuts that harmed another file, a folder or the FAT", harmed, most=0),
        Figure("Cuts after which a deploy must remake the spare", spares_lost),
    ]
