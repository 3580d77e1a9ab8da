"""Someone on the other half of this console. Their keys fill `other_outbox`."""

from firmware.opponents.local import Local

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.saves.scoring import Scorecard


class Neighbour(Local):
    shares_console = True

    def agree(self, action: int, time: int) -> None:
        self.outbox.put(action, time)
        self.other_outbox.put(action, time)

    def enter(self, card: "Scorecard") -> None:
        """Guests set no records. They change places, since the two halves do not feel the same."""
        if not card.is_championship or card.is_drawn():
            self.seat = 1 - self.seat
