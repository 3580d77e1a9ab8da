"""Which key is which button, and the file that remembers it."""

import configparser
import re
from pathlib import Path

from sim import SimulatorError, warn
from sim.saves import write
from sim.window.keyboard import NAMES, PLACES

Button = tuple[int, str]  # the console's index, and the button's name

CONSOLES = ("first", "second")
BUTTONS = ("up", "left", "down", "right", "b", "a", "start", "select")
USUAL: dict[Button, int] = {
    (console, button): PLACES[name]
    for console, names in enumerate(("W A S D F G E Q", "Up Left Down Right K L Enter Backspace"))
    for button, name in zip(BUTTONS, names.split(), strict=True)
}
_FILE_BYTES_MAX = 10_000
_HEADER = "# Spit!'s keys, named as on a US keyboard. Delete this file to have the usual ones.\n"
_SPELLINGS = {name.lower(): place for name, place in PLACES.items()} | {"return": PLACES["Enter"]}
# Drops quotes, and a comment after a semicolon. Alone, ' and ; are keys.
_VALUE = re.compile(r"""^(["']?)(.+?)\1(\s+;.*)?$""")


class Bindings:
    """Every button has a key, and no key has two buttons."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.load()

    def load(self) -> None:
        self.places = dict(USUAL)
        self.trouble = ""  # for the window's status line
        try:
            self.places = _parse(_read(self.path))
        except SimulatorError as error:
            warn(f"{self.path}: {error}. The usual keys are in use.")
            self.trouble = f"{self.path.name}: {error}"

    def button_at(self, place: int) -> Button | None:
        return next((button for button, own in self.places.items() if own == place), None)

    def bind(self, button: Button, place: int) -> None:
        """A button that had this key gets the other's old one."""
        if other := self.button_at(place):
            self.places[other] = self.places[button]
        self.places[button] = place
        self._save()

    def reset(self) -> None:
        self.places = dict(USUAL)
        self._save()

    def _save(self) -> None:
        if self.trouble:  # someone's edits are in it
            warn(f"these keys are not saved: mend or delete {self.path} first")
            return
        text = _HEADER
        for console, section in enumerate(CONSOLES):
            text += f"\n[{section}]\n"
            text += "".join(f"{name} = {NAMES[self.places[console, name]]}\n" for name in BUTTONS)
        write(self.path, text.encode())


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > _FILE_BYTES_MAX:
            raise SimulatorError(f"it is over {_FILE_BYTES_MAX} bytes, which is the limit")
        return path.read_text(encoding="utf-8-sig")
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise SimulatorError(f"it cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SimulatorError("it must be saved as UTF-8") from error


def _sections(text: str) -> configparser.ConfigParser:
    parser = configparser.ConfigParser(
        interpolation=None, inline_comment_prefixes=("#",), default_section=""
    )
    try:
        # To configparser, an indented line would be more of the line before.
        parser.read_file(line.strip() for line in text.splitlines())
    except configparser.MissingSectionHeaderError as error:
        raise SimulatorError(f"line {error.lineno} comes before [first] or [second]") from error
    except configparser.ParsingError as error:
        raise SimulatorError(f"line {error.errors[0][0]} should be like up = W") from error
    except (configparser.DuplicateSectionError, configparser.DuplicateOptionError) as error:
        raise SimulatorError(f"line {error.lineno} repeats an earlier one's name") from error
    return parser


def _parse(text: str) -> dict[Button, int]:
    """A button that is left out keeps its usual key."""
    places, parser = dict(USUAL), _sections(text)
    for section in parser.sections():
        if (console := section.strip().lower()) not in CONSOLES:
            raise SimulatorError(f"[{section}] should be [first] or [second]")
        for button, value in parser.items(section):
            if button not in BUTTONS:
                raise SimulatorError(f"no button is called {button!r}: use {', '.join(BUTTONS)}")
            name = "".join(_VALUE.sub(r"\2", value).lower().split())
            if name not in _SPELLINGS:
                raise SimulatorError(
                    f"[{section}] {button} cannot be {value!r}: use a key such as W, Up or Num4"
                )
            places[CONSOLES.index(console), button] = _SPELLINGS[name]
    owners: dict[int, str] = {}
    for (index, button), place in places.items():
        owner = f"[{CONSOLES[index]}] {button}"
        if owners.setdefault(place, owner) != owner:
            raise SimulatorError(f"{NAMES[place]} is the key of both {owners[place]} and {owner}")
    return places
