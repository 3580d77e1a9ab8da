from firmware.draw import text


def cut_off_lines(monkeypatch):
    """A set that fills with each line that does not fit, and the pixels that it lacks."""
    found, write = set(), text.write

    def measured(art, words, style, y, left, right, indent, *under):
        write(art, words, style, y, left, right, indent, *under)
        if (over := text.width_of(words.rstrip(), style) + max(0, indent) - (right - left)) > 0:
            found.add((words, over))

    monkeypatch.setattr(text, "write", measured)
    return found
