"""A running hash of a session, by which two consoles check that they still agree.

It finds the numbers by looking, so a new field is covered as soon as it exists.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_MODULUS = const(1048573)  # the largest prime of 20 bits, so that products stay small
_FACTOR = const(251)
_NUMBERS_A_PART = const(10)


def _parts(item: "Any") -> "Iterator[tuple[Any, Any]]":
    """Each is an object and the name of a number, or a collection and some of its keys."""
    if isinstance(item, tuple):
        for each in item:
            yield from _parts(each)
    elif isinstance(item, dict):
        yield item, sorted(item)
    elif isinstance(item, (list, bytearray)):
        for start in range(0, len(item), _NUMBERS_A_PART):
            yield item, range(start, min(start + _NUMBERS_A_PART, len(item)))
    else:
        for name in sorted(item.__dict__):
            field = getattr(item, name)
            if isinstance(field, (int, bool)):
                yield item, name
            elif not (field is None or callable(field)):
                yield from _parts(field)


class Digest:
    """Hashing everything would take a fifth of each tick, so the parts take turns."""

    def __init__(self, session: object) -> None:
        self._parts = list(_parts(session))
        self._turn = 0

    def __call__(self, value: int) -> int:
        """Mix the next part into `value`."""
        owner, keys = self._parts[self._turn]
        self._turn = (self._turn + 1) % len(self._parts)
        if type(keys) is str:
            return int(value * _FACTOR + getattr(owner, keys)) % _MODULUS
        for key in keys:
            value = (value * _FACTOR + owner[key]) % _MODULUS
        return value
