"""A running hash of a session, by which two consoles check that they still agree.

It walks the session's attributes, so a new field is covered as soon as it exists.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MODULUS = const(1048573)  # the largest prime of 20 bits, so that products stay small
_FACTOR = const(251)
_NAMES_A_PART = const(5)
_NUMBERS_A_PART = const(20)
_ROWS, _NUMBERS = (list, bytearray), (int, bool)


class Digest:
    """Hashing everything would take half of each tick, so the parts take turns."""

    def __init__(self, session: object) -> None:
        self._owners: list[Any] = []  # the object, list or dict that holds each part's numbers
        self._keys: list[Any] = []  # each part's names or indexes in its owner, or None for all
        self._turn = 0
        self._add(session)

    def _add(self, item: "Any") -> None:
        keys: Any = ()
        if isinstance(item, _ROWS):
            if len(item) <= _NUMBERS_A_PART:
                self._owners.append(item)
                self._keys.append(None)
                return
            keys = range(len(item))
        elif isinstance(item, dict):
            keys = tuple(sorted(item))
        elif isinstance(item, tuple):
            for each in item:
                self._add(each)
        elif not (item is None or callable(item)):
            for name in sorted(item.__dict__):
                if isinstance(getattr(item, name), _NUMBERS):
                    keys += (name,)
                else:
                    self._add(getattr(item, name))
        size = _NUMBERS_A_PART if type(keys) is range else _NAMES_A_PART
        for start in range(0, len(keys), size):
            self._owners.append(item)
            self._keys.append(keys[start : start + size])

    def __call__(self, value: int) -> int:
        """Mix the next part into `value`."""
        owner, keys = self._owners[self._turn], self._keys[self._turn]
        self._turn = (self._turn + 1) % len(self._keys)
        if keys is None:
            for number in owner:
                value = (value * _FACTOR + number) % _MODULUS
            return value
        by_name = type(keys) is tuple and type(owner) is not dict
        for key in keys:
            value = (value * _FACTOR + (getattr(owner, key) if by_name else owner[key])) % _MODULUS
        return value

    def whole(self, value: int) -> int:
        for _ in self._keys:
            value = self(value)
        return value
