"""Claims all the memory at once. Only code.py imports this, before anything else is compiled.

Left alone, CircuitPython grows its heap in six pieces, and loses 4 KB to rounding between them.
Its collector can also crash when a piece is full to its end and starts with an open file.
"""

import gc

_FIRST_PIECE_BYTES = 7800  # a little under what the heap starts with
_ROUNDING_BYTES = 256
_HEADER_BYTES = 64
_RUN = [None] * 16  # four blocks, which cost 66 bytes with their share of the collector's tables
_RUN_BYTES = 66

PIECES: "list[list[None]]" = []

_claimed_bytes = _FIRST_PIECE_BYTES
try:
    for _ in range(2):  # nearly all, and then what rounding left
        _size = (gc.mem_free() + gc.mem_alloc() - _claimed_bytes) & -_ROUNDING_BYTES  # type: ignore[attr-defined]
        PIECES.append(_RUN * ((_size - _HEADER_BYTES) // _RUN_BYTES))
        _claimed_bytes += 4 * len(PIECES[-1])
except MemoryError:
    pass  # the heap will grow as it usually does
for _piece in PIECES:
    _piece.clear()  # gives the room back, but the short list that stays keeps the piece
    _piece += _RUN * 2
