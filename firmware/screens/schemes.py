"""What the control schemes are called, and how each is used."""

from firmware.input.pad import A, B
from firmware.screen import Parts


def scheme_words(parts: Parts) -> "tuple[tuple[str, str], ...]":
    buttons = f"{parts.host.key_names[B]} or {parts.host.key_names[A]}"
    return (
        ("Aim", "Hold an arrow, tap " + buttons),
        ("Cursor", "Move a marker, tap " + buttons),
        ("One-touch", "An arrow plays its card"),
    )
