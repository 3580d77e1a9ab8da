"""Has each console speak of what its player last used: their keys, the mouse or buttons."""

from firmware.input.pad import KEY_NAMES
from sim.console import Console
from sim.window.bindings import Bindings
from sim.window.keyboard import labels


class Wording:
    def __init__(self, consoles: list[Console], bindings: Bindings) -> None:
        self._consoles, self._bindings = consoles, bindings
        self._key_sets = list(range(len(consoles)))  # a lone console takes either set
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

    def use_keys(self, index: int, key_set: int | None = None) -> None:
        self._by_keys.add(index)
        if key_set is not None:
            self._key_sets[index] = key_set
        if host := self._consoles[index].host:
            names = [self._labels[self._key_sets[index], name.lower()] for name in KEY_NAMES]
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
