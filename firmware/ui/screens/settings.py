"""This console's own choices. They are saved on the way back to the menu."""

from firmware import store
from firmware.ui import cues
from firmware.ui.pad import LEFT, RIGHT, A, B
from firmware.ui.screen import TextScreen
from firmware.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_SCHEME_HELP = ("Hold an arrow, tap B or A", "Move a marker, tap B or A", "An arrow plays its card")
_LEVELS = ("Off", "Low", "Medium", "High")
_NO_YES = ("No", "Yes")
_ROWS = (
    ("Controls", store.SCHEME, ("Aim", "Cursor", "One-touch")),
    ("Sound", store.SOUND, _LEVELS),
    ("Lights", store.LIGHTS, _LEVELS),
    ("Swap Start/Sel", store.SWAP_START, _NO_YES),
    ("Flip stick X", store.FLIP_X, _NO_YES),
    ("Flip stick Y", store.FLIP_Y, _NO_YES),
)


class Settings(TextScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.choices = len(_ROWS) + 1
        self._erased = False

    def fill(self) -> None:
        page, settings = self.page, self.app.store.settings
        page.heading("SETTINGS")
        for index, (name, setting, values) in enumerate(_ROWS):
            page.option(name, values[settings[setting]], index == self.cursor)
        erase = spread(" Erase records", "Done   " if self._erased else "")
        page.row(erase, chosen=self.cursor == len(_ROWS))
        scheme_help = _SCHEME_HELP[settings[store.SCHEME]]
        page.footer(scheme_help if self.cursor == 0 else "A: change  B: save, back")

    def handle(self, key: int, time: int) -> None:
        app = self.app
        if key == B:
            app.go("menu")
        elif self.cursor == len(_ROWS):
            if key == A:
                self.ask("ERASE?", "All wins, times and runs", "will be forgotten.", "Yes, erase")
        elif key == A or key == LEFT or key == RIGHT:
            app.store.change(_ROWS[self.cursor][1], -1 if key == LEFT else 1)
            app.cues.apply_settings()
            app.cues.play(cues.SAMPLE)  # a sample of both the sound and the lights

    def confirmed(self, time: int) -> None:
        self.app.store.erase_records()
        self._erased = True
