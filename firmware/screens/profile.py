"""The current player's name, looks, controls and head start."""

from firmware.draw.index import COLOUR_NAMES
from firmware.draw.layout import BESIDE_LIST
from firmware.draw.people import NEUTRAL, portrait
from firmware.game.roster import CHOICES, COLOUR, FACE, HEAD_START, SCHEME
from firmware.input.pad import LEFT, RIGHT, A, B
from firmware.saves.store import CURRENT
from firmware.screens.asking import AskingScreen
from firmware.screens.schemes import SCHEME_WORDS
from firmware.screens.screen import CLICK

_FIELDS = (0, FACE, COLOUR, SCHEME, HEAD_START)  # by row
_HALF_DECK = 30


class Profile(AskingScreen):
    needs = "page cues store settings"
    choices = len(_FIELDS) + 1

    def open(self) -> None:
        super().open()
        self._player = self.store.player()

    def fill_usual(self) -> None:
        page, card = self.page, self._player.data
        packs = f"{_HALF_DECK - card[HEAD_START]} cards to {_HALF_DECK + card[HEAD_START]}"
        scheme, how = SCHEME_WORDS[card[SCHEME]]
        page.heading(self._player.name().upper())
        page.right = BESIDE_LIST[0]
        entries = [
            ("Name", ">", "Up to six letters"),
            ("Face", f"< {card[FACE] + 1} >", "Your friend sees it too"),
            ("Colour", f"< {COLOUR_NAMES[card[COLOUR]]} >", "Of your cards and lights"),
            ("Keys", f"< {scheme} >", how),
            ("Head start", f"< {card[HEAD_START]} >", "You start with " + packs),
            ("Delete", "", "Forget them and their records"),
        ]
        page.rows(entries, self.cursor)
        portrait(page, card[FACE], card[COLOUR], NEUTRAL, *BESIDE_LIST, 2)
        page.footer("A: change", "B: done")

    def handle(self, key: int, time: int) -> None:
        if key == B:
            self.next = "players"
        elif self.cursor == len(_FIELDS):
            if key == A:
                self.ask(
                    "DELETE?", self._player.name() + " and their", "records will go.", "Yes, delete"
                )
        elif self.cursor == 0 and (key == A or key == RIGHT):
            self.next = "naming"
        elif self.cursor and (key == A or key == LEFT or key == RIGHT):
            field, card = _FIELDS[self.cursor], self._player.data
            card[field] = (card[field] + (-1 if key == LEFT else 1)) % CHOICES[field - FACE]
            self.cues.play(CLICK)

    def confirmed(self, time: int) -> None:
        self._player.erase(0)
        self.settings[CURRENT] = 0
        self.next = "players"
