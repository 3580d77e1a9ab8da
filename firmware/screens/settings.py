"""This console's own choices. They are saved on the way back to the menu."""

from firmware.draw.index import PLAYER_COLOURS
from firmware.game.roster import COLOUR, SCHEME
from firmware.input.pad import LEFT, RIGHT, A, B
from firmware.saves import store
from firmware.screens.asking import AskingScreen
from firmware.screens.schemes import SCHEME_WORDS

_AMOUNTS = ("Off", "Low", "Medium", "High")
_NO_YES = ("No", "Yes")
_ROWS = (  # after the current player's controls
    ("Sound", store.SOUND, _AMOUNTS, "How loud it is"),
    ("Lights", store.LIGHTS, _AMOUNTS, "How bright the five lights are"),
    ("Motion", store.CALM, ("Full", "Calm"), "Calm keeps the screen still"),
    ("Cable pins", store.JST, ("Feather", "JST"), "The sockets that the link uses"),
    ("Swap Start/Sel", store.SWAP_START, _NO_YES, "If Select is the one that pauses"),
    ("Flip stick X", store.FLIP_X, _NO_YES, "If left goes right"),
    ("Flip stick Y", store.FLIP_Y, _NO_YES, "If up goes down"),
)
_SAMPLE = (79, 0b11111, 8, 0, 0b11111, 22)  # of both the sound and the lights


class Settings(AskingScreen):
    needs = "page cues store settings device"
    choices = len(_ROWS) + 2

    def open(self) -> None:
        super().open()
        self._player = self.store.player()
        self._erase = "Erase records"

    def fill_usual(self) -> None:
        scheme, how = SCHEME_WORDS[self._player.data[SCHEME]]
        entries = [("Controls", f"< {scheme} >", how)]
        for name, setting, values, meaning in _ROWS:
            if setting == store.JST and self.device.wire.asked == "jst":
                entries.append((name, "JST", "As settings.toml asks"))
            else:
                entries.append((name, f"< {values[self.settings[setting]]} >", meaning))
        entries.append((self._erase, "", "Only those of " + self._player.name()))
        self.page.heading("SETTINGS")
        self.page.rows(entries, self.cursor)
        self.page.footer("A: change", "B: save, back")

    def handle(self, key: int, time: int) -> None:
        if key == B:
            self.next = "menu"
        elif self.cursor > len(_ROWS):
            if key == A:
                self.ask("ERASE?", "All wins, times and stars", "will be forgotten.", "Yes, erase")
        elif key == A or key == LEFT or key == RIGHT:
            self._change(-1 if key == LEFT else 1)
            self.cues.apply_settings()
            self.cues.play(_SAMPLE, PLAYER_COLOURS[self._player.data[COLOUR]])

    def confirmed(self, time: int) -> None:
        self._player.erase()
        self._erase = "Records erased"

    def _change(self, step: int) -> None:
        if self.cursor == 0:
            self._player.data[SCHEME] = (self._player.data[SCHEME] + step) % len(SCHEME_WORDS)
            return
        _, setting, values, _ = _ROWS[self.cursor - 1]
        self.settings[setting] = (self.settings[setting] + step) % len(values)
        if setting == store.JST:
            self.device.wire.open(self.settings[setting])
