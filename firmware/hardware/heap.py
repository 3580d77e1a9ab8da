"""Claims all the memory at once. Only code.py imports this, before anything else is compiled.

Left alone, CircuitPython grows its heap in six pieces, with scraps left over between them.
Its collector can also crash when a piece is full to its end and starts with an open file.
"""

import gc

from micropython import const

_FIRST_PIECE_BYTES = const(7720)  # a little under what the heap starts with
_ROUNDING_BYTES = const(256)
_HEADER_BYTES = const(64)
_RUN = [0] * 16  # four blocks, which cost 66 bytes with their share of the collector's tables
_RUN_BYTES = const(66)


def _claim() -> "list[list[int]]":
    """A list that fits nowhere gets a piece of just its size, which lasts as long as the list."""
    gc.collect()
    lists, free_in_first = [], _FIRST_PIECE_BYTES - gc.mem_alloc()  # type: ignore[attr-defined]
    try:
        for _ in range(2):  # nearly all, and then what rounding left
            size = (gc.mem_free() - free_in_first) & -_ROUNDING_BYTES  # type: ignore[attr-defined]
            lists.append(_RUN * ((size - _HEADER_BYTES) // _RUN_BYTES))
    except MemoryError:
        pass  # settings.toml has set another first piece, so the heap grows as usual
    for each in lists:
        each.clear()  # it shrinks where it is
        each += _RUN * 2  # so that no file can be opened in the first eight blocks
    return lists


ANCHORS = _claim()
del _claim
