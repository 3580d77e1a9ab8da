"""The people whom this console keeps. Choosing or adding one makes them the current player."""

from firmware.draw.canvas import GLAD, NEUTRAL
from firmware.game.roster import COLOUR, FACE, PEOPLE
from firmware.input.pad import RIGHT, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page, Row
from firmware.saves.store import CURRENT
from firmware.screen import Parts
from firmware.screens import status
from firmware.sound.cues import CONFIRM


class Players(PageScreen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.cursor = sum(parts.store.player(at).exists() for at in range(parts.edited))

    def describe(self) -> Page:
        everyone = [self.parts.store.player(number) for number in range(PEOPLE)]
        self._players = [player for player in everyone if player.exists()]
        self._players += [player for player in everyone if not player.exists()][:1]
        current = self.parts.store.data[CURRENT]
        chosen = self._players[min(self.cursor, len(self._players) - 1)]
        rows = []
        for player in self._players:
            if not player.exists():
                rows.append(
                    Row("New player", "", "With records of their own", self._add, verb="add")
                )
            elif player.number == current:
                rows.append(Row(player.name(), "*", "Playing now", self._edit))
            else:
                rows.append(
                    Row(player.name(), "", "Choose to play as " + player.name(), self._choose)
                )
        right = (
            Offer(RIGHT, "change", self._edit) if chosen.exists() else Offer(RIGHT, "", self._add)
        )
        page = Page("PLAYERS", (), rows, [right, Offer(B, status.back(self.parts), self.leave)])
        face, colour = chosen.data[FACE : COLOUR + 1] if chosen.exists() else [chosen.number] * 2
        page.face = face, colour, GLAD if chosen.number == current else NEUTRAL
        return page

    def _choose(self) -> None:
        self.parts.store.data[CURRENT] = self._players[self.cursor].number
        self.parts.cues.play(CONFIRM)

    def _edit(self) -> None:
        self.parts.edited = self._players[self.cursor].number
        self.leave("edit")

    def _add(self) -> None:
        self.parts.edited = self._players[self.cursor].number
        self.leave("name")
