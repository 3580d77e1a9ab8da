"""What the control schemes are called, and how each is used."""

from firmware.input.pad import A, B
from firmware.screen import Parts


def scheme_words(parts: Parts) -> "tuple[tuple[str, str], ...]":
    buttons = f"{parts.host.key_names[B]} or {parts.host.key_names[A]}"
    return (
        ("Aim", "Hold a direction, tap " + buttons),
        ("Cursor", "Move a marker, tap " + buttons),
        ("One-touch", "A direction plays its card"),
    )
