"""The link's states, and every way between them. An event with no entry changes nothing."""

SILENT = "silent"  # this console is playing by itself
LEAVING = "leaving"  # the same, but still saying goodbye
SEARCHING = "searching"
CONNECTED = "connected"
LOST = "lost"  # still paired, and waiting for the cable

TRANSITIONS = {
    SILENT: {"open": SEARCHING},
    LEAVING: {"open": SEARCHING, "said goodbye": SILENT},
    SEARCHING: {"pair": CONNECTED, "open": SEARCHING, "close": LEAVING},
    CONNECTED: {"time out": LOST, "open": SEARCHING, "close": LEAVING},
    LOST: {"resume": CONNECTED, "open": SEARCHING, "close": LEAVING},
}


class States:
    state = SILENT

    def change(self, event: str) -> bool:
        """Returns whether the event means anything in this state."""
        state = TRANSITIONS[self.state].get(event)
        self.state = state or self.state
        self.is_paired = self.state == CONNECTED or self.state == LOST
        return bool(state)
