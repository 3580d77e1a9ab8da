"""The page that F1 shows."""

from sim.window.canvas import LIT, TEXT, Canvas
from sim.window.keyboard import ctrl_label

HELP_SIZE = (300, 302)
_LINES = (
    ("To play", "Put a card one above or below a pile."),
    ("", "Hold its direction, and tap the key on B or A."),
    ("", "The first with no cards wins."),
    ("Mouse", "Click a row, a button, or a card and then a pile."),
    ("Space, Esc", "Choose; go back or pause, as a right click does"),
    ("Gamepads", "D-pad or stick, with X or B, and A"),
    ("", ""),
    ("F1", "Close this help"),
    ("F2", "Pull the cable, or plug it in"),
    ("F3", "Damage the cable: 1%, 10%, none"),
    ("F4", "Break one wire, or mend it"),
    ("F5", "Skew the first clock: +5%, -5%, as it was"),
    ("F6", "Freeze time, or let it run"),
    ("F7", "Step one tick"),
    ("F8", "Save a screenshot"),
    ("F9", "Restart the first console"),
    ("F10", "Delay the cable: 25 ms, 80 ms with jitter, 200 ms, none"),
    ("F11", "Fill the display with the screens alone"),
    ("F12", "Change the keys"),
)


def draw_help(canvas: Canvas) -> None:
    canvas.text("Spit!", HELP_SIZE[0] / 2, 18, 26, LIT)
    shortcuts = (ctrl_label("R"), "Export or import records"), (ctrl_label("Q"), "Quit")
    for row, (key, meaning) in enumerate((*_LINES, *shortcuts)):
        canvas.text(key, 66, 40 + 12.5 * row, 11, LIT, "midright")
        canvas.text(meaning, 74, 40 + 12.5 * row, 11, TEXT, "midleft")
