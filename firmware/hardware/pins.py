"""This board's facts, and its pins by name."""

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

FACTS = __import__("firmware.hardware.boards." + board.board_id, None, None, ["*"])


def pin(name: str) -> "Pin":
    return getattr(board, name)  # type: ignore[no-any-return]
