"""Compiles modules when they are needed, and forgets them to make room."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Any, Callable, Chores


class Loader:
    def __init__(
        self, collect: "Callable[[], None]", watch: "Callable[[], None]", has_stick: bool
    ) -> None:
        """Compiling stops everything else, so `watch` reads the pad on either side of it."""
        self._collect, self._watch = collect, watch
        self.fence: list[int] = []  # see Shuffle._fence
        self.todo: Chores | None = None  # at the table, there are none
        self._may_miss = has_stick and sys.implementation.name == "circuitpython"
        self._importer: Any = None

    def listen(self) -> None:
        """Watch during each compile too, or a flick could come and go unseen."""
        if self._may_miss and not self._importer:
            self._importer = self.load("hardware.importer")
            self._importer.start(self._watch)

    def stop_listening(self) -> None:
        """The table needs the room, and takes no flick while it loads."""
        if self._importer:
            self._importer.stop()
            self._importer = None
            self.forget("hardware.importer hardware.drive")

    def load(self, name: str, is_game_on: bool = True) -> "Any":
        path = "firmware." + name
        self._watch()
        try:
            __import__(path)
        except MemoryError:  # a file that an owner has added to may need more room
            if self.fence:  # which is far cheaper to lose than the table
                self.fence.clear()
                return self.load(name, is_game_on)
            self.stop_listening()
            self.todo = None
            self._collect()
            self.forget(self.load("turns").spare(is_game_on))
            self._collect()
            __import__(path)
        self._watch()
        return sys.modules[path]

    def forget(self, names: str, within: str = "firmware.") -> None:
        for name in names.split():
            if sys.modules.pop(path := within + name, None):
                package, _, child = path.rpartition(".")
                if hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)
