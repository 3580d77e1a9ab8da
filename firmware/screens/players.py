"""The people whom this console keeps. Choosing one makes them the current player."""

from firmware.draw.layout import BESIDE_LIST
from firmware.draw.people import GLAD, NEUTRAL, portrait
from firmware.game.roster import COLOUR, FACE, PEOPLE
from firmware.input.pad import RIGHT, A, B
from firmware.saves.player import IS_KEPT
from firmware.saves.store import CURRENT
from firmware.screens.screen import CONFIRM, TextScreen


class Players(TextScreen):
    needs = "page cues store settings"

    def open(self) -> None:
        super().open()
        everyone = [self.store.player(number) for number in range(PEOPLE)]
        self._kept = [player for player in everyone if player.exists()]
        self._rows = self._kept + [player for player in everyone if not player.exists()][:1]
        self.choices = len(self._rows)
        self.cursor = sum(player.number < self.settings[CURRENT] for player in self._kept)

    def fill(self) -> None:
        page, chosen, entries = self.page, self._rows[self.cursor], []
        for player in self._kept:
            is_current = player.number == self.settings[CURRENT]
            meaning = "Playing now" if is_current else "A: play as " + player.name()
            entries.append((player.name(), "*" * is_current, meaning))
        if len(self._rows) > len(self._kept):
            entries.append(("New player", "", "With records of their own"))
        page.heading("PLAYERS")
        page.right = BESIDE_LIST[0]
        page.rows(entries, self.cursor)
        face, colour = chosen.data[FACE : COLOUR + 1] if chosen.exists() else [chosen.number] * 2
        mood = GLAD if chosen.number == self.settings[CURRENT] else NEUTRAL
        portrait(page, face, colour, mood, *BESIDE_LIST, 2)
        page.footer("Right: change" if chosen.exists() else "A: add", "B: back")

    def handle(self, key: int, time: int) -> None:
        chosen = self._rows[self.cursor]
        if key == B:
            self.next = "menu"
        elif key == A or key == RIGHT:
            if not chosen.exists():
                chosen.data[IS_KEPT] = 1
                chosen.data[FACE] = chosen.data[COLOUR] = chosen.number
                self.next = "naming"
            elif key == RIGHT or chosen.number == self.settings[CURRENT]:
                self.next = "profile"
            self.settings[CURRENT] = chosen.number
            self.cues.play(CONFIRM)
