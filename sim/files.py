"""Writes a file whole or not at all, and never over a file of another kind.

`spit deploy` uses this too, so it imports only the standard library.
"""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sim import SimulatorError

_JUDGED_BYTES = 8 << 20  # more than any file that is judged by all of its contents


class Kind(NamedTuple):
    name: str  # as it reads after "it is not"
    matches: Callable[[bytes], bool]


GIF = Kind("a GIF", lambda content: content.startswith((b"GIF87a", b"GIF89a")))
PNG = Kind("a PNG", lambda content: content.startswith(b"\x89PNG\r\n\x1a\n"))


def check_output(path: Path, kind: Kind | None = None) -> None:
    """Refuses what `write_whole` would. Call it before long work, so that none is lost."""
    with _naming(path):
        if path.is_dir():
            raise SimulatorError(f"cannot write {path}: it is a folder")
        if not path.parent.is_dir():
            raise SimulatorError(f"cannot write {path}: there is no folder {path.parent}")
        if not path.is_file():
            return
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only")
        with path.open("rb") as file:
            content = file.read(_JUDGED_BYTES) if kind else b""
    if kind and content and not kind.matches(content):
        raise SimulatorError(
            f"will not replace {path}, as it is not {kind.name}: choose another name, or move it"
        )


def write_whole(path: Path, content: bytes, kind: Kind | None = None) -> None:
    """With a kind, it replaces only an empty file or one of that kind. Raises SimulatorError."""
    check_output(path, kind)
    with _naming(path):
        if path.exists() and not path.is_file():  # a pipe or a device, which must stay one
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)


def _replace(path: Path, content: bytes) -> None:
    part = path.with_name(f".spit-{os.urandom(4).hex()}.part")
    try:
        with part.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, or no permissions on this drive
            shutil.copymode(path, part)
        part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has had enough, which is no fault
    except OSError as error:
        raise SimulatorError(f"cannot write {path}: {error.strerror or error}") from error
