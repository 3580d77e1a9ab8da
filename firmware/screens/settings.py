"""This console's own choices. They are saved on the way back to the menu."""

from firmware.input.pad import LEFT, RIGHT, A, B
from firmware.saves import store
from firmware.screens.asking import AskingScreen
from firmware.sound.tunes import SAMPLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.draw.page import Page
    from firmware.hardware.device import Device
    from firmware.sound.cues import Cues

_SCHEME_HELP = ("Hold an arrow, tap B or A", "Move a marker, tap B or A", "An arrow plays its card")
_AMOUNTS = ("Off", "Low", "Medium", "High")
_NO_YES = ("No", "Yes")
_ROWS = (
    ("Controls", store.SCHEME, ("Aim", "Cursor", "One-touch")),
    ("Sound", store.SOUND, _AMOUNTS),
    ("Lights", store.LIGHTS, _AMOUNTS),
    ("Cable pins", store.JST, ("Feather", "JST")),
    ("Swap Start/Sel", store.SWAP_START, _NO_YES),
    ("Flip stick X", store.FLIP_X, _NO_YES),
    ("Flip stick Y", store.FLIP_Y, _NO_YES),
)
_PINS_ROW = 3


class Settings(AskingScreen):
    choices = len(_ROWS) + 1

    def __init__(self, page: "Page", cues: "Cues", saved: store.Store, device: "Device") -> None:
        super().__init__(page, cues)
        self._saved = saved
        self._wire = device.wire
        self._erase = "Erase records"

    def fill_usual(self) -> None:
        page, settings = self.page, self._saved.settings
        page.heading("SETTINGS")
        entries = [(name, values[settings[setting]]) for name, setting, values in _ROWS]
        if self._wire.asked == "jst":
            entries[_PINS_ROW] = ("Cable pins", "JST, by file")
        page.rows(entries + [(self._erase, "")], self.cursor)
        if self.cursor:
            page.footer("A: change", "B: save, back")
        else:
            page.footer(_SCHEME_HELP[settings[store.SCHEME]])

    def handle(self, key: int, time: int) -> None:
        if key == B:
            self.next = "menu"
        elif self.cursor == len(_ROWS):
            if key == A:
                self.ask("ERASE?", "All wins, times and runs", "will be forgotten.", "Yes, erase")
        elif key == A or key == LEFT or key == RIGHT:
            self._saved.change(_ROWS[self.cursor][1], -1 if key == LEFT else 1)
            if self.cursor == _PINS_ROW:
                self._wire.open(self._saved.settings[store.JST])
            self.cues.apply_settings()
            self.cues.play(SAMPLE)  # of both the sound and the lights

    def confirmed(self, time: int) -> None:
        self._saved.erase_records()
        self._erase = "Records erased"
