"""Keys go by their place on the keyboard, and are labelled as the user's layout has them."""

import pygame

from sim.window.canvas import can_write

_BUTTONS = ("up", "left", "down", "right", "b", "a", "start", "select")
_PLACES = (
    (
        pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D,
        pygame.KSCAN_F, pygame.KSCAN_G, pygame.KSCAN_E, pygame.KSCAN_Q,
    ),
    (
        pygame.KSCAN_UP, pygame.KSCAN_LEFT, pygame.KSCAN_DOWN, pygame.KSCAN_RIGHT,
        pygame.KSCAN_K, pygame.KSCAN_L, pygame.KSCAN_RETURN, pygame.KSCAN_BACKSPACE,
    ),
)  # fmt: skip
KEYBOARD = {
    place: (player, button)
    for player in (0, 1)
    for place, button in zip(_PLACES[player], _BUTTONS, strict=True)
}
_LEGENDS = (
    ("{w} {a} {s} {d}      B: {f}      A: {g}", "Start: {e}      Select: {q}"),
    ("Arrows      B: {k}      A: {l}", "Start: Enter      Select: Backspace"),
)
# SDL has 512 scancodes. The wrapper is meant to hold whether each is pressed.
_EVERY_PLACE = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
_CHARACTERS = range(ord("!"), 0x530)  # to the end of Cyrillic, where the font ends


def _place_of(character: int) -> int:
    """0 if no key types it. pygame offers the layout only by way of this wrapper."""
    return int(_EVERY_PLACE[character])


def _labels() -> dict[str, str]:
    """By US letter. That letter stays where the font cannot show the layout's own."""
    typed = {_place_of(code): chr(code) for code in _CHARACTERS}
    labels = {}
    for letter in "wasdfgeqkl":
        character = typed.get(pygame.KSCAN_A + ord(letter) - ord("a"), letter)
        capital = character.upper()
        label = capital if capital.lower() == character else character  # Greek has two sigmas
        labels[letter] = label if can_write(label) else letter.upper()
    return labels


def legends(player: int) -> list[str]:
    labels = _labels()
    return [line.format_map(labels) for line in _LEGENDS[player]]


def quit_label() -> str:
    return "Ctrl+" + ("Q" if _place_of(pygame.K_q) else _labels()["q"])


def is_quit(event: pygame.Event) -> bool:
    """Ctrl+Q goes by its letter, as in other programs, and by place if the layout has no Q."""
    if event.type != pygame.KEYDOWN or not event.mod & pygame.KMOD_CTRL:
        return False
    return bool(event.scancode == (_place_of(pygame.K_q) or pygame.KSCAN_Q))
