"""Enter, Esc and typing, which mean the same whatever the buttons' keys are set to."""

from firmware import routes
from firmware.game.events import SHUFFLING
from firmware.game.roster import NAME_SIZE
from firmware.input.pad import START, A, B
from firmware.pages.engine import PageScreen
from firmware.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Letters that Unicode does not treat as a plain letter with an accent
_PLAIN = {"ß": "SS", "æ": "AE", "Æ": "AE", "œ": "OE", "Œ": "OE", "ø": "O", "Ø": "O"}
_PLAIN.update({"ł": "L", "Ł": "L", "đ": "D", "Đ": "D", "\u0131": "I"})


def plain_capitals(typed: str) -> str:
    """Accents must come as marks of their own, as in Unicode's form NFKD. The rest is dropped."""
    letters = "".join(_PLAIN.get(each, each) for each in typed)
    return "".join(each for each in letters.upper() if "A" <= each <= "Z" or "0" <= each <= "9")


class Keyboard:
    def __init__(self, stage: Stage, pause: "Callable[[], None]") -> None:
        self._stage, self._pause = stage, pause

    def enter(self) -> None:
        """Choose the highlighted row. At the table, pause."""
        if isinstance(self._stage.front, PageScreen):
            self._press(A)
        elif self._stage.front.is_table:
            self._press(START)

    def escape(self) -> None:
        """Go back. At the table, pause."""
        front: Any = self._stage.front
        if self.name() is not None:
            front.back()
        elif not isinstance(front, PageScreen):
            if self._stage.parts.session.phase == SHUFFLING:
                self._pause()  # as soon as the cards are dealt
            else:
                self._press(START)
        elif self._stage.name == "checkup":  # there, a first B would only test the button
            front.leave()
        elif self._stage.name != routes.FIRST:  # nothing comes before the menu
            keys = [offer.key for offer in front.offers]
            # A page with no way back has one way on.
            self._press(B if B in keys else START if START in keys else A)

    def name(self) -> "str | None":
        """The name so far, or None if no name is being spelt."""
        naming: Any = self._stage.screen
        return naming.name if self._stage.name == "naming" and not naming.way else None

    def set_name(self, typed: str) -> None:
        """Replace the name that is being spelt, and move to OK, so that Enter saves it."""
        if self.name() is not None:
            naming: Any = self._stage.screen
            naming.spell(plain_capitals(typed)[:NAME_SIZE])
            naming.cursor, naming.is_stale = len(naming.page.rows) - 1, True
            self._stage.set_idle(0)

    def _press(self, key: int) -> None:
        self._stage.press(key, self._stage.parts.device.now())
