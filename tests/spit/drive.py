"""A folder that passes for a console's drive, with its owner's files on it."""

import errno

import pytest

from spit import main
from spit.deploy import command

BOOT_OUT = (
    "Adafruit CircuitPython {version} on 2026-01-01; Adafruit PyGamer with samd51j19\r\n"
    "Board ID:{board}\r\nUID:00\r\n"
)
OWNERS = {
    "code.py": b"print('mine')",
    "code.txt": b"print('this would run instead')",
    "settings.toml": b'SPIT_LINK = "jst"',
    "._code.py": b"\0\5\26\7",
    "lib/neopixel.mpy": b"C\6",
    "lib/adafruit_display_text/label.py": b"# an older one",
}


def put(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)


def make_drive(path, version="10.2.1", board="pygamer"):
    put(path, OWNERS)
    (path / "boot_out.txt").write_text(BOOT_OUT.format(version=version, board=board))
    return path


def contents(path):
    return {f.relative_to(path).as_posix(): f.read_bytes() for f in path.rglob("*") if f.is_file()}


def deploy(*arguments):
    return main(["deploy", *map(str, arguments)])


def empty_folders(path):
    return [folder for folder in path.rglob("*") if folder.is_dir() and not any(folder.iterdir())]


def is_cut_off(steps_allowed, run):
    """Pulls the plug after so many steps. False if `run` had finished by then."""
    take_step, left = command.take_step, iter(range(steps_allowed))

    def failing(drive, step):
        if next(left, None) is None:
            (drive / ".spit-part").write_bytes(b"half a fi")
            raise OSError(errno.EIO, "Input/output error")
        take_step(drive, step)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(command, "take_step", failing)
        return run() == 1
