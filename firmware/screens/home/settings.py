"""This console's own choices."""

from firmware.draw.index import PLAYER_COLOURS
from firmware.game.roster import COLOUR, SCHEME
from firmware.input.pad import B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Offer, Page, Row, setting
from firmware.saves import store
from firmware.screens import status
from firmware.screens.schemes import scheme_words

_AMOUNTS = ("Off", "Low", "Medium", "High")
_NO_YES = ("No", "Yes")
_SETTINGS = (  # after the current player's controls
    ("Sound", store.SOUND, _AMOUNTS, "How loud it is"),
    ("Lights", store.LIGHTS, _AMOUNTS, "How bright the five lights are"),
    ("Motion", store.CALM, ("Full", "Calm"), "Calm keeps the screen still"),
    ("Cable pins", store.JST, ("Feather", "JST"), "The sockets that the link uses"),
    ("Swap Start/Sel", store.SWAP_START, _NO_YES, "If Select is the one that pauses"),
    ("Flip stick X", store.FLIP_X, _NO_YES, "If left goes right"),
    ("Flip stick Y", store.FLIP_Y, _NO_YES, "If up goes down"),
)
_SAMPLE = (79, 0b11111, 8, 0, 0b11111, 22)  # a cue that shows off both the sound and the lights


class Settings(PageScreen):
    _has_erased = False

    def describe(self) -> Page:
        player = self.parts.store.player()
        scheme, how = scheme_words(self.parts)[player.data[SCHEME]]
        rows = [setting("Controls", scheme, how, self._step_controls)]
        rows += [self._row(*entry) for entry in _SETTINGS if self._applies(entry[1])]
        erase = "Records erased" if self._has_erased else "Erase records"
        rows.append(Row(erase, "", "Only those of " + player.name(), self._ask, verb="erase"))
        return Page("SETTINGS", (), rows, [Offer(B, status.back(self.parts), self.leave)])

    def _applies(self, at: int) -> bool:
        host = self.parts.host
        if at == store.JST:
            return host.has_cable
        if at == store.FLIP_X or at == store.FLIP_Y:
            return host.has_switches and self.parts.device.buttons.stick is not None
        return host.has_switches or at != store.SWAP_START

    def _row(self, name: str, at: int, values: "tuple[str, ...]", meaning: str) -> Row:
        data, wire = self.parts.store.data, self.parts.device.wire
        if at == store.JST and wire.asked == "jst":
            return Row(name, "JST", "As settings.toml asks")
        if at == store.CALM and self.parts.host.wants_calm:
            return Row(name, "Calm", "As your system asks")

        def step(by: int) -> None:
            data[at] = (data[at] + by) % len(values)
            if at == store.JST:
                wire.open(data[at])
            self._play_sample()

        return setting(name, values[data[at]], meaning, step)

    def _step_controls(self, step: int) -> None:
        data = self.parts.store.player().data
        data[SCHEME] = (data[SCHEME] + step) % len(scheme_words(self.parts))
        self._play_sample()

    def _play_sample(self) -> None:
        self.parts.cues.apply_settings()
        self.parts.cues.play(_SAMPLE, PLAYER_COLOURS[self.parts.store.player().data[COLOUR]])

    def _ask(self) -> None:
        whose = self.parts.store.player().name() + "'s wins, times and"
        self.ask("ERASE?", whose, "stars will be forgotten.", "Yes, erase", self._erase)

    def _erase(self) -> None:
        self.parts.store.player().erase()
        self._has_erased = True
