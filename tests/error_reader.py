"""Reads the error screen from its pixels. CircuitPython and Blinka have the same font."""

import functools

LEFT, COLUMNS, WIDTH, HEIGHT = 5, 25, 6, 12
INK = 110  # a grey level: every letter is lighter, and every background darker


@functools.cache
def letters():
    import terminalio

    found = {}
    for code in range(ord(" "), ord("~") + 1):
        bitmap = terminalio.FONT.get_glyph(code).bitmap
        found[bytes(bitmap[x, y] for y in range(HEIGHT) for x in range(WIDTH))] = chr(code)
    return found


def read_error(image):
    """Every row but the large heading, joined by spaces."""
    ink = image.convert("L").point(lambda level: level > INK)
    rows = []
    for top in range(image.height - HEIGHT + 1):
        lefts = range(LEFT, LEFT + COLUMNS * WIDTH, WIDTH)
        row = [letters().get(ink.crop((x, top, x + WIDTH, top + HEIGHT)).tobytes()) for x in lefts]
        if all(row) and any(letter.isalnum() for letter in row):
            rows.append("".join(row).strip())
    return " ".join(rows)
