"""The rules, from rulebook.txt: each line is an emblem's name and a page of text."""

from firmware.draw import index
from firmware.input.pad import B
from firmware.screens.screen import TextScreen


class Rulebook(TextScreen):
    needs = "page cues"

    def open(self) -> None:
        super().open()
        with open(__file__.rpartition(".")[0] + ".txt") as file:
            self._rules = [line.strip() for line in file if line.partition(" ")[0] in index.EMBLEMS]

    def fill(self) -> None:
        page = self.page
        if page.changes("rule", self.cursor):
            emblem, _, rule = self._rules[self.cursor].partition(" ")
            page.heading(f"RULE {self.cursor + 1} OF {len(self._rules)}")
            page.emblem(emblem)
            page.row()
            for row in rule.split("|"):
                page.row(row, index.PLAIN, "")
            page.footer("A: next", "B: back")

    def handle(self, key: int, time: int) -> None:
        if key == B or self.cursor + 1 == len(self._rules):
            self.next = "menu"
        else:
            self.cursor += 1
