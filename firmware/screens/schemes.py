"""What the control schemes are called, and how each is used."""

SCHEME_WORDS = (
    ("Aim", "Hold an arrow, tap B or A"),
    ("Cursor", "Move a marker, tap B or A"),
    ("One-touch", "An arrow plays its card"),
)
