"""Who is playing: a profile for each of up to eight people, who start as guests.

A console introduces someone with an INTRODUCE command for each field: SLOT first, OWNER last, and
between them any that are not 0. That is input from another console, so every field is checked.
"""

from micropython import const

# The fields of a profile, one byte each.
NAME_SIZE = const(6)  # the name comes first: capitals or digits, then zeros
FACE = const(6)
COLOUR = const(7)
HEAD_START = const(8)
SCHEME = const(9)
OWNER = const(10)  # 0 for a guest; else 1, plus their number on their console, plus 8 * its seat
SLOT = const(11)  # the person's place in the roster. It is sent, but is not part of the profile.
PEOPLE = const(8)
CHOICES = (12, 8, 11, 3, PEOPLE + 1)  # how many values each field may have, from FACE on


def name_on(profile: "bytearray | memoryview") -> str:
    name = "".join(chr(code) for code in profile[:NAME_SIZE] if code)
    return name[:1] + name[1:].lower()


class Roster:
    def __init__(self) -> None:
        self.profiles = tuple(bytearray(SLOT) for _ in range(PEOPLE))
        self._drafts = (bytearray(SLOT + 1), bytearray(SLOT + 1))
        for slot, profile in enumerate(self.profiles):
            profile[FACE] = profile[COLOUR] = slot

    def hear(self, seat: int, field: int, value: int) -> bool:
        """Returns whether a slot has just changed hands."""
        draft = self._drafts[seat]
        if field == SLOT:
            draft[:] = bytes(SLOT) + bytes((value % PEOPLE,))
        elif field < NAME_SIZE:
            draft[field] = value if 48 <= value <= 57 or 65 <= value <= 90 else 0
        elif field < SLOT:
            draft[field] = value if value < CHOICES[field - FACE] else 0
        if field != OWNER:
            return False
        profile = self.profiles[draft[SLOT]]
        owner = profile[OWNER]
        draft[OWNER] += seat * PEOPLE if draft[OWNER] else 0
        self._keep_apart(profile, draft, FACE)
        self._keep_apart(profile, draft, COLOUR)
        profile[:] = draft[:SLOT]
        return profile[OWNER] != owner

    def _keep_apart(self, profile: bytearray, draft: bytearray, field: int) -> None:
        """No two look alike. A guest gives way, and anyone else keeps what they had first."""
        for other in self.profiles:
            if other is not profile and other[field] == draft[field]:
                (draft if other[OWNER] else other)[field] = profile[field]
