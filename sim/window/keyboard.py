"""Keys go by their place on the keyboard, and are labelled as the user's layout has them."""

import string
from collections.abc import Iterable

import pygame

from sim.window.canvas import can_write

_SIGNS = {
    "-": "MINUS", "=": "EQUALS", "[": "LEFTBRACKET", "]": "RIGHTBRACKET", "\\": "BACKSLASH",
    ";": "SEMICOLON", "'": "APOSTROPHE", "`": "GRAVE", ",": "COMMA", ".": "PERIOD", "/": "SLASH",
}  # fmt: skip
_SDL_NAMES = {
    **{name: name for name in string.ascii_uppercase + string.digits},
    **_SIGNS,
    **{name: name.upper() for name in ("Up", "Left", "Down", "Right", "Space", "Backspace")},
    **{name: name.upper() for name in ("Insert", "Home", "End", "PageUp", "PageDown")},
    **{f"Num{digit}": f"KP_{digit}" for digit in string.digits},
    "Num+": "KP_PLUS", "Num-": "KP_MINUS", "Num*": "KP_MULTIPLY", "Num/": "KP_DIVIDE",
    "Num.": "KP_PERIOD", "NumEnter": "KP_ENTER",
    "Enter": "RETURN", "LShift": "LSHIFT", "RShift": "RSHIFT",
}  # fmt: skip
# The keys that can be a button, by what a US keyboard calls them.
PLACES: dict[str, int] = {name: getattr(pygame, f"KSCAN_{sdl}") for name, sdl in _SDL_NAMES.items()}
NAMES = {place: name for name, place in PLACES.items()}
ARROW_PLACES = (pygame.KSCAN_UP, pygame.KSCAN_LEFT, pygame.KSCAN_DOWN, pygame.KSCAN_RIGHT)
ENTER_PLACES = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
_SHORT_NAMES = {"Backspace": "Bksp", "PageUp": "PgUp", "PageDown": "PgDn"}
# SDL has 512 scancodes. The wrapper is meant to hold whether each is pressed.
_EVERY_PLACE = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
_CHARACTERS = range(ord("!"), 0x530)  # to the end of Cyrillic, where the font ends


def _place_of(character: int) -> int:
    """0 if no key types it. pygame offers the layout only by way of this wrapper."""
    return int(_EVERY_PLACE[character])


def labels(places: Iterable[int]) -> list[str]:
    """The US name stays where the font cannot show the layout's own letter."""
    typed = {_place_of(code): chr(code) for code in _CHARACTERS}
    return [_label(NAMES[place], typed.get(place, "")) for place in places]


def _label(name: str, character: str) -> str:
    if len(name) > 1 or not character:
        return _SHORT_NAMES.get(name, name)
    capital = character.upper()
    label = capital if capital.lower() == character else character  # Greek has two sigmas
    return label if can_write(label) else name


def ctrl_label(letter: str) -> str:
    is_typed = _place_of(ord(letter.lower()))
    return "Ctrl+" + (letter if is_typed else labels([PLACES[letter]])[0])


def is_ctrl(event: pygame.Event, letter: str) -> bool:
    """A shortcut goes by its letter, as in other programs, and by place if the layout lacks it."""
    if event.type != pygame.KEYDOWN or not event.mod & pygame.KMOD_CTRL:
        return False
    return bool(event.scancode == (_place_of(ord(letter.lower())) or PLACES[letter]))


def is_quit(event: pygame.Event) -> bool:
    return event.type == pygame.QUIT or is_ctrl(event, "Q")
