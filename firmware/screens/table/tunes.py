"""The cues for what happens at the table. sound/cues.py explains the numbers."""

COUNTS = (  # for "Spit!", and then for 1, 2 and 3
    (81, 0b11111, 5, 88, 0b11111, 20),
    (76, 0b11111, 8, 0, 0b11111, 22),
    (72, 0b01110, 7, 0, 0b01110, 23),
    (69, 0b00100, 6, 0, 0b00100, 24),
)
GO = (100, 0b11111, 1, 88, 0b11111, 8)  # one tick of a high note is a snap
LAND = (98, 0b01110, 1, 79, 0b11111, 6, 0, 0b11111, 6)
FAR_LAND = (91, 0b10001, 1, 60, 0b10001, 5, 0, 0b10001, 6)
PIPPED = (67, 0b01010, 5, 62, 0b01010, 7)  # the opponent got to the pile first
REFUSE = (55, 0, 5)
FUMBLE = (50, 0b11111, 10, 0, 0b11111, 3, 45, 0b11111, 20)
NUDGE = (84, 0b00100, 5, 0, 0b00100, 6, 84, 0b00100, 5)
RUN_SEMITONES = b"\0\0\2\4\5\7\11\13\14\16\20"  # a run climbs the scale
