"""One console's records file, which every open window shares."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

from filelock import FileLock, Timeout

from firmware.hosted.records import Records
from firmware.hosted.records_file import FILE_BYTES_MAX, Refused, parse_file
from firmware.saves.store import Store
from sim import SimulatorError, warn
from sim.console import Console
from sim.files import write_whole
from sim.hardware.parts import NVM_BYTES

_LOCK_WAIT_S = 2  # another window holds the lock for one write at most


def read_import(path: Path) -> Store:
    try:
        if path.exists() and not path.is_file():
            raise Refused("is not a file")
        with path.open("rb") as file:
            return parse_file(file.read(FILE_BYTES_MAX + 1))
    except Refused as error:
        raise SimulatorError(f"{path.name} {error}") from error
    except OSError as error:
        raise SimulatorError(f"{path.name} cannot be read: {error.strerror}") from error


class RecordsFile:
    def __init__(self, path: Path, console: Console) -> None:
        self.path, self.console = path, console
        self.records = Records(self._read, self._write, self._keep)
        self._lock = FileLock(path.with_suffix(".lock"))
        self._failure = ""

    @property
    def trouble(self) -> str:
        """Why changes are not being saved, if they are not."""
        if self.records.is_newer:
            return f"{self.path.name} is from a newer Spit!, so nothing is saved"
        return self._failure

    def load(self) -> None:
        """Fill the console's nvm, as it switches on."""
        self.console.saved = self.records.store.to_bytes()
        with self._reporting(), self._locked(_LOCK_WAIT_S):
            self.console.saved = self.records.start()[:NVM_BYTES]

    def has_changed(self) -> bool:
        host = self.console.running_host
        return bool(host and self.records.has_changed(host.stage.parts))

    def sync(self, is_last: bool = False) -> None:
        """Unless it is the last chance, it does not hold the game up for another window."""
        if host := self.console.running_host:
            self.records.store = host.stage.parts.store  # even if it has to wait for the lock
            with self._reporting(), self._locked(_LOCK_WAIT_S * is_last):
                self.records.sync(host.stage.parts)

    def replace(self, imported: Store) -> bool:
        with self._reporting(), self._locked(_LOCK_WAIT_S):
            return self.records.replace(imported)
        return False

    @contextmanager
    def _locked(self, wait_s: float) -> Iterator[None]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=wait_s)
        except Timeout:
            raise
        except (OSError, NotImplementedError):
            pass  # a folder that is read-only, or has no locks, may still hold records
        try:
            yield
        finally:
            self._lock.release()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            with suppress(Timeout):  # the next sync makes up for it
                yield
        except OSError as error:  # saving now would replace records that we never saw
            self._fail(f"cannot read {self.path}, so it is left as it is: {error.strerror}")

    def _fail(self, message: str) -> None:
        if message != self._failure:
            warn(message)
        self._failure = message

    def _read(self) -> bytes:
        try:
            return self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""

    def _write(self, data: bytes) -> bool:
        return self._save(self.path, data)

    def _keep(self, data: bytes) -> bool:
        """The name comes from the bytes, so that a later copy never replaces another."""
        path = self.path.with_name(f"{self.path.stem}-kept-{crc32(data):08x}.nvm")
        if is_kept := self._save(path, data):
            warn(f"what would have been lost from {self.path.name} is kept in {path}")
        return is_kept

    def _save(self, path: Path, data: bytes) -> bool:
        try:
            write_whole(path, data)
        except SimulatorError as error:
            self._fail(str(error))
            return False
        self._failure = ""
        return True
