"""The house rules as rows of the ready screen, in the words of house_rules.txt."""

from firmware.game.house_rules import HOUSE_RULES
from firmware.game.lobby import SERIES_RULES
from firmware.pages.page import Row
from firmware.screen import Parts
from firmware.screens.seating import step_rule


class RuleRows:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        with open(__file__.rpartition("rule_rows")[0] + "house_rules.txt") as file:
            self._words = {line.partition("|")[0]: line.strip() for line in file if "|" in line}

    def rows(self) -> "list[Row]":
        left_out = [] if self._parts.session.lobby.series.is_championship else ["all_play"]
        if self._parts.seats.opponent.has_levels:
            left_out.append("players")
        return [self._row(key, values) for key, values in HOUSE_RULES if key not in left_out]

    def _row(self, key: str, values: "tuple[int, ...]") -> Row:
        lobby = self._parts.session.lobby
        words = self._words.get(key) or f"{key}|{key}|{{}}:"
        _, name, *choices = words.replace("{}", str(lobby.rules[key])).split("|")
        choice = choices[min(values.index(lobby.rules[key]), len(choices) - 1)]
        called, _, meaning = choice.partition(":")
        if key in SERIES_RULES and lobby.series.is_under_way():
            return Row(name, called, "Fixed until there is a winner")
        return Row(name, called, meaning, None, lambda step: step_rule(self._parts, key, step))
