"""The rules, a page at a time, from rulebook.txt."""

from firmware.draw.index import EMBLEMS
from firmware.input.pad import DOWN, RIGHT, A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page
from firmware.screen import Parts


class Rulebook(PageScreen):
    allows_reload = True

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._rules = [line.strip() for line in file if line.partition(" ")[0] in EMBLEMS]
        self._at = 0

    def describe(self) -> Page:
        emblem, _, rule = self._rules[self._at].partition(" ")
        offers = [Offer(A, "next", self._next), Offer(B, "back", self.leave)]
        offers += [Offer(key, "", self._next) for key in (RIGHT, DOWN)]
        page = Page(
            f"RULE {self._at + 1} OF {len(self._rules)}", [""] + rule.split("|"), (), offers
        )
        page.emblem = emblem
        return page

    def _next(self) -> None:
        if self._at + 1 < len(self._rules):
            self._at += 1
        else:
            self.leave()
