"""The current player's name, looks, controls and head start."""

from firmware.draw.canvas import NEUTRAL
from firmware.draw.index import COLOUR_NAMES
from firmware.game.roster import CHOICES, COLOUR, FACE, HEAD_START, SCHEME
from firmware.input.pad import B
from firmware.pages.engine import PageScreen
from firmware.pages.page import OPENS, Offer, Page, Row, setting
from firmware.saves.store import CURRENT
from firmware.screens.schemes import SCHEME_WORDS

_HALF_DECK = 30


class Profile(PageScreen):
    def describe(self) -> Page:
        player = self.parts.store.player()
        data, ahead = player.data, player.data[HEAD_START]
        packs = f"You start with {_HALF_DECK - ahead} cards to {_HALF_DECK + ahead}"
        rows = (
            Row("Name", OPENS, "Up to six letters", lambda: self.leave("name"), verb="change"),
            self._row(FACE, "Face", str(data[FACE] + 1), "Your friend sees it too"),
            self._row(COLOUR, "Colour", COLOUR_NAMES[data[COLOUR]], "Of your cards and lights"),
            self._row(SCHEME, "Keys", *SCHEME_WORDS[data[SCHEME]]),
            self._row(HEAD_START, "Head start", str(ahead), packs),
            Row("Delete", "", "Forget them and their records", self._ask, verb="delete"),
        )
        page = Page(player.name().upper(), (), rows, [Offer(B, "done", self.leave)])
        page.face = data[FACE], data[COLOUR], NEUTRAL
        return page

    def _row(self, field: int, name: str, value: str, meaning: str) -> Row:
        def step(by: int) -> None:
            data = self.parts.store.player().data
            data[field] = (data[field] + by) % CHOICES[field - FACE]

        return setting(name, value, meaning, step)

    def _ask(self) -> None:
        name = self.parts.store.player().name()
        self.ask("DELETE?", name + " and their", "records will go.", "Yes, delete", self._delete)

    def _delete(self) -> None:
        self.parts.store.player().erase(0)
        self.parts.store.data[CURRENT] = 0
        self.leave()
