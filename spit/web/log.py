"""The relay's log. It is given nothing that a client wrote, so it holds no room code or token."""

import logging
from collections import Counter

from spit.web.allowance import Allowance, Clock

LINES_PER_S = 1
BURST_LINES = 100

_SUMMARY_S = 10
_LOGGER = logging.getLogger(__name__)


class Log:
    """Rooms and refusals have an allowance each, so that a flood of one cannot hide the other."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._allowances = {
            kind: Allowance(clock, LINES_PER_S, BURST_LINES) for kind in ("rooms", "refusals")
        }
        self._left_out: Counter[str] = Counter()
        self._summarised_at_s = clock()
        self._advised: set[str] = set()

    def room(self, number: int, news: str) -> None:
        self._write("rooms", f"Room {number} {news}.")

    def refusal(self, address: str, code: int, reason: str) -> None:
        self._write("refusals", f"Refused {address} ({code}): {reason}")

    def advise_once(self, advice: str) -> None:
        if advice not in self._advised:
            self._advised.add(advice)
            _LOGGER.warning(advice)

    def summarise(self) -> None:
        if self._clock() - self._summarised_at_s >= _SUMMARY_S:
            self._summarised_at_s = self._clock()
            for kind, count in self._left_out.items():
                _LOGGER.info("Left out %d more lines about %s.", count, kind)
            self._left_out.clear()

    def _write(self, kind: str, line: str) -> None:
        if self._allowances[kind].spend():
            _LOGGER.info(line)
        else:
            self._left_out[kind] += 1
