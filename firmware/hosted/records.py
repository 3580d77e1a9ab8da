"""Keeps one console's records in a place that other windows or tabs write to as well."""

from firmware.hosted.records_file import Refused, choose_someone, is_blank, is_newer, parse
from firmware.hosted.records_merge import merge
from firmware.saves.store import CURRENT, NEWS, UNREADABLE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.screen import Parts


class Records:
    """`write` replaces the stored bytes, and `keep` puts bytes aside for good. Each returns
    whether it worked. Nobody else may write between the `read` and the `write` of one call.
    """

    def __init__(
        self,
        read: "Callable[[], bytes]",
        write: "Callable[[bytes], bool]",
        keep: "Callable[[bytes], bool]",
    ) -> None:
        self._read, self._write, self._keep = read, write, keep
        self.store = Store(b"")  # the running game's, once there is one
        self._base = self.store.to_bytes()  # the game's records when they last matched storage
        self._seen = bytes(self.store.data)  # the game's records at the last attempt to sync
        self._stored: bytes | None = None
        self._has_started = False
        self._kept = b""
        self.is_newer = False  # a newer Spit! wrote what is stored, so nothing is being saved

    def start(self) -> bytes:
        """What `nvm` should hold as the program starts, or starts again."""
        self._sync()
        return self._stored if self.is_newer and self._stored else self.store.to_bytes()

    def has_changed(self, parts: "Parts") -> bool:
        """Whether the game has changed anything since `sync`. It is quick enough for every tick."""
        return parts.store.data != self._seen

    def sync(self, parts: "Parts") -> None:
        """Store what the game has changed, and take in what others have stored."""
        self.store = parts.store
        self._sync()
        parts.cues.apply_settings()

    def export(self) -> bytes:
        return parse(self.store.to_bytes()).to_bytes()

    def replace(self, imported: Store) -> bool:
        """Returns whether it worked. If so, restart the program, as its players have changed."""
        if not self._may_write_over(self._read()) or not self._write(imported.to_bytes()):
            return False
        self.store.data[:] = imported.to_bytes()
        self._settle(self.store.to_bytes())
        return True

    def _may_write_over(self, stored: bytes) -> bool:
        if is_newer(stored):
            return False
        if _understand(stored) or is_blank(stored) or stored == self._kept:
            return True
        if stored != self._stored:  # tell the player once, however often `keep` fails
            self.store.data[NEWS] = UNREADABLE
        if self._keep(stored):
            self._kept = stored
        return stored == self._kept

    def _sync(self) -> None:
        stored, ours = self._read(), self.store
        is_level = ours.to_bytes() == self._base
        if stored != self._stored or not is_level:
            self.is_newer = is_newer(stored)
            may_write = self._may_write_over(stored)
            self._stored = stored
            if may_write:
                self._exchange(stored)
        self._seen = bytes(ours.data)

    def _exchange(self, stored: bytes) -> None:
        ours, found = self.store, _understand(stored)
        theirs = found or Store(self._base)  # the game's own copy stands in for a lost one
        theirs.data[NEWS] = 0
        before = theirs.to_bytes()
        numbers = merge(Store(self._base), ours, theirs)
        choose_someone(theirs)
        if -1 in numbers and not self._keep(self.export()):  # a ninth player is kept aside
            return
        merged = theirs.to_bytes()
        if merged != before or not (found or is_blank(stored)):
            if not self._write(merged):
                return
            stored = merged
        if self._has_started:
            theirs.data[CURRENT] = max(0, numbers[ours.data[CURRENT]])
            choose_someone(theirs)
        theirs.data[NEWS] = ours.data[NEWS]
        ours.data[:] = theirs.to_bytes()
        self._settle(stored)

    def _settle(self, stored: bytes) -> None:
        self._stored, self._base, self._has_started = stored, self.store.to_bytes(), True


def _understand(stored: bytes) -> "Store | None":
    try:
        return parse(stored)
    except Refused:
        return None
