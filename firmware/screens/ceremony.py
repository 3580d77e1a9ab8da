"""A champ is crowned: of a championship, or of the ladder."""

from micropython import const

from firmware.draw import index
from firmware.draw.layout import ROWS_Y
from firmware.draw.people import GLAD, person, portrait
from firmware.input.pad import START, A
from firmware.saves.store import CALM
from firmware.screens.screen import TextScreen
from firmware.sound.fanfares import CHAMP

_FRAME_TICKS = const(8)
_TOP = const(38)


class Ceremony(TextScreen):
    needs = "page cues scorecard settings"
    guard_ticks = 150

    def open(self) -> None:
        super().open()
        card = self.scorecard
        slot = card.seat if card.tops_ladder else card.series.champ
        self._name, face, colour = person(card.lobby, card.opponent, slot)
        portrait(self.page, face, colour, GLAD, 26, _TOP, 2)
        self.page.art.show(index.EMBLEM, index.EMBLEMS.index("trophy"), 90, _TOP)
        self.cues.play(CHAMP, index.PLAYER_COLOURS[colour])

    def draw(self, events: int) -> None:
        super().draw(events)
        _, _, width, _, frames = index.SHEETS[index.CONFETTI]
        frame = 0 if self.settings[CALM] else self.ticks // _FRAME_TICKS
        if self.page.changes("confetti", frame):
            for part in range(3):
                self.page.art.show(
                    index.CONFETTI, (frame + 2 * part) % frames, 2 + part * width, ROWS_Y
                )

    def fill(self) -> None:
        page, card = self.page, self.scorecard
        page.heading("CHAMPION!")
        page.count = 6
        feat = "climbed the ladder!" if card.tops_ladder else "is the champ!"
        page.row(f"{self._name} {feat}", index.BRIGHT)
        page.footer("A: go on" if self.ticks >= self.guard_ticks else "")

    def handle(self, key: int, time: int) -> None:
        if key == A or key == START:
            self.next = "ladder" if self.scorecard.tops_ladder else "standings"
