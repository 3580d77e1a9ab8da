"""Has each console speak of what its player last used: their keys, the mouse or buttons."""

from firmware.input.pad import KEY_NAMES
from sim.console import Console
from sim.window.bindings import Bindings, Button
from sim.window.keyboard import labels

# A lone player may take the directions from one set of keys, and B and A from the other.
_GROUPS = (("left", "down", "up", "right"), ("b", "a"))


class Wording:
    def __init__(self, consoles: list[Console], bindings: Bindings) -> None:
        self._consoles, self._bindings = consoles, bindings
        # Which set of keys each console names for each of its buttons
        self._key_sets = [{name.lower(): n for name in KEY_NAMES} for n in range(len(consoles))]
        self._by_keys = set(range(len(consoles)))
        self._has_escape = 0  # the console that Esc goes to
        self.relabel()

    def relabel(self) -> None:
        """The keys, or the keyboard's layout, may have changed."""
        places = self._bindings.places
        self._labels = dict(zip(places, labels(places.values()), strict=True))
        self._rename_keys()

    def give_escape(self, index: int) -> None:
        self._has_escape = index
        self._rename_keys()

    def use_keys(self, index: int, pressed: Button | None = None) -> None:
        """`pressed` is the button that the key is bound to, if that shows which set is in use."""
        self._by_keys.add(index)
        for group in _GROUPS:
            if pressed and pressed[1] in group:
                self._key_sets[index] |= dict.fromkeys(group, pressed[0])
        if host := self._consoles[index].host:
            names = [self._labels[key_set, name] for name, key_set in self._key_sets[index].items()]
            host.use_keys(names, has_escape=index == self._has_escape)

    def use_mouse(self, index: int) -> None:
        self._by_keys.discard(index)
        if host := self._consoles[index].host:
            host.use_pointer("Click")

    def use_buttons(self, index: int) -> None:
        self._by_keys.discard(index)
        if host := self._consoles[index].host:
            host.use_buttons()

    def _rename_keys(self) -> None:
        for index in sorted(self._by_keys):
            self.use_keys(index)
