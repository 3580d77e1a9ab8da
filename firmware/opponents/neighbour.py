"""Someone on the other half of this console. Their keys fill `other_outbox`."""

from firmware.opponents.local import Local


class Neighbour(Local):
    shares_console = True

    def agree(self, action: int, time: int) -> None:
        self.outbox.put(action, time)
        self.other_outbox.put(action, time)

    def describe(self) -> "tuple[str, str, str]":
        return "Keys", "< > and B A", "One key picks, the next plays"
