"""Counts connections, in all and for each address, and each address's messages."""

from collections import Counter, defaultdict

from spit.web.allowance import Allowance, Clock

CONNECTIONS_MAX = 400  # every place in every room, and some to fetch the page
ADDRESS_CONNECTIONS_MAX = 120  # a class of 40, whose browsers each keep two spare
ADDRESS_OPENS_PER_S = 10
ADDRESS_BURST_OPENS = 300
ADDRESS_MESSAGES_PER_S = 6000  # each player sends 100
ADDRESS_BURST_MESSAGES = 8000

BUSY = "The relay has all the connections that it can take. Try again later."
TOO_MANY = "Too many connections have come from this address. Try again in a minute."


class Gate:
    def __init__(self, clock: Clock) -> None:
        self._open: Counter[str] = Counter()
        self._new_connections: defaultdict[str, Allowance] = defaultdict(
            lambda: Allowance(clock, ADDRESS_OPENS_PER_S, ADDRESS_BURST_OPENS)
        )
        self._messages: defaultdict[str, Allowance] = defaultdict(
            lambda: Allowance(clock, ADDRESS_MESSAGES_PER_S, ADDRESS_BURST_MESSAGES)
        )

    def enter(self, address: str) -> bool:
        """Whether this address may have one more connection. If so, `leave` must follow."""
        is_full = self._open[address] >= ADDRESS_CONNECTIONS_MAX
        if is_full or not self._new_connections[address].spend():
            return False
        self._open[address] += 1
        return True

    def may_send(self, address: str) -> bool:
        """Whether one more message is allowed. Many connections must not add up to a flood."""
        return self._messages[address].spend()

    def leave(self, address: str) -> None:
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]

    def sweep(self) -> None:
        """Forget the addresses that have been quiet."""
        for allowances in (self._new_connections, self._messages):
            for address in [address for address, each in allowances.items() if each.is_full()]:
                del allowances[address]
