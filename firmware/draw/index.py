"""What is where in art.bin. `python -m tools.paint` writes both files: do not edit."""

from array import array

ART_BYTES = 940544
BUFFER_BYTES = 2560
PILE, FACE, FAR_CARD, FOOT, NEAR_CAP, FAR_CAP, LEFT_EDGE, RIGHT_EDGE, GAP, MESSAGE, METER, PACK, DEPTH, DIGIT, PORTRAIT, BANNER, SPLASH, TITLE_CARD, FAN, EMBLEM, BACK, FAR_BACK, LABEL, CONFETTI, TEST_CARD = range(25)
SHEETS = (  # start, stride, width, height, subjects
    (0, 2048, 30, 30, 11),
    (22528, 2048, 30, 31, 11),
    (225280, 1536, 24, 28, 11),
    (326656, 540, 30, 9, 5),
    (375256, 300, 30, 5, 10),
    (384256, 300, 30, 5, 10),
    (393256, 240, 3, 40, 5),
    (396856, 240, 3, 40, 5),
    (400456, 480, 6, 40, 1),
    (401896, 2448, 36, 34, 29),
    (472888, 320, 32, 5, 9),
    (478648, 1056, 22, 24, 9),
    (488152, 220, 22, 5, 5),
    (489252, 252, 9, 14, 11),
    (492024, 1152, 24, 24, 20),
    (561144, 1440, 72, 10, 40),
    (618744, 40960, 160, 128, 1),
    (659704, 2688, 32, 42, 5),
    (673144, 1760, 40, 22, 6),
    (683704, 4576, 44, 52, 11),
    (734040, 2400, 30, 40, 8),
    (753240, 1344, 24, 28, 8),
    (763992, 208, 8, 13, 2),
    (764408, 1352, 52, 13, 6),
    (772520, 2560, 64, 20, 1),
)
_TEXT_FONT = array("H", b"\x00\x00\x03\x00\x05\x00\t\x00\x0f\x00\x15\x00\x1b\x00!\x00#\x00'\x00+\x003\x009\x00<\x00A\x00C\x00H\x00N\x00R\x00X\x00^\x00d\x00j\x00p\x00v\x00|\x00\x82\x00\x84\x00\x87\x00\x8b\x00\x90\x00\x94\x00\x9a\x00\xa1\x00\xa7\x00\xad\x00\xb3\x00\xb9\x00\xbf\x00\xc5\x00\xcb\x00\xd1\x00\xd5\x00\xda\x00\xe0\x00\xe5\x00\xed\x00\xf3\x00\xfa\x00\x00\x01\x06\x01\x0c\x01\x12\x01\x18\x01\x1e\x01$\x01,\x012\x018\x01>\x01A\x01F\x01I\x01Q\x01W\x01Z\x01`\x01f\x01k\x01q\x01w\x01{\x01\x81\x01\x87\x01\x89\x01\x8c\x01\x91\x01\x94\x01\x9c\x01\xa2\x01\xa8\x01\xae\x01\xb4\x01\xb9\x01\xbe\x01\xc2\x01\xc8\x01\xce\x01\xd6\x01\xdc\x01\xe2\x01\xe7\x01\xeb\x01\xed\x01\xf1\x01\xf7\x01")
_HEADING_FONT = array("H", b'\x00\x00\x05\x00\n\x00\x0c\x00\x0e\x00\x10\x00\x12\x00\x14\x00\x16\x00\x18\x00\x1a\x00\x1c\x00\x1e\x00 \x00)\x00+\x00-\x009\x00B\x00N\x00Z\x00f\x00r\x00~\x00\x8a\x00\x96\x00\xa2\x00\xa4\x00\xa6\x00\xa8\x00\xaa\x00\xac\x00\xb8\x00\xba\x00\xc8\x00\xd4\x00\xe0\x00\xec\x00\xf7\x00\x02\x01\x10\x01\x1c\x01!\x01,\x018\x01C\x01R\x01^\x01l\x01x\x01\x86\x01\x92\x01\x9e\x01\xaa\x01\xb6\x01\xc4\x01\xd5\x01\xe1\x01\xef\x01\xfb\x01')
PLAIN, FAINT, BRIGHT, CHOSEN, NOTE, WARNING, REASSURING, CAPTION, TITLE, PLAIN_TITLE, BAD_TITLE = range(11)
STYLES = (  # start, paper, height, and where each letter starts
    (775080, 0x082820, 13, _TEXT_FONT),
    (788158, 0x082820, 13, _TEXT_FONT),
    (801236, 0x082820, 13, _TEXT_FONT),
    (814314, 0xf8d030, 13, _TEXT_FONT),
    (827392, 0x104838, 13, _TEXT_FONT),
    (840470, 0x104838, 13, _TEXT_FONT),
    (853548, 0x104838, 13, _TEXT_FONT),
    (866626, 0x104838, 13, _TEXT_FONT),
    (879704, 0x104838, 20, _HEADING_FONT),
    (899984, 0x104838, 20, _HEADING_FONT),
    (920264, 0x104838, 20, _HEADING_FONT),
)
FELT, WHITE = 0x106040, 0xf8f8f0
PLAYER_COLOURS = (0x3898f8, 0xf88818, 0xf898d0, 0x38c850, 0x9050e8, 0xf8e020, 0xe02830, 0x586068)
COLOUR_NAMES = ('Blue', 'Orange', 'Pink', 'Green', 'Purple', 'Yellow', 'Red', 'Slate')
FIRST_COMPUTER_FACE = 12
MESSAGES = ('', 'READY 1', 'READY 2', 'READY 3', 'STUCK 1', 'STUCK 2', 'STUCK 3', '1 PACK 1', '1 PACK 2', '1 PACK 3', 'SPIT!', 'WRONG CARD', 'TOO LATE', 'NO FIT', 'YOUR MOVE', 'THEIR MOVE', 'USE ARROW', 'SLOW LINK', 'ALL OUT!', 'NO MOVES', 'MATCH POINT', 'RUN! 3', 'RUN! 4', 'RUN! 5', 'RUN! 6', 'RUN! 7', 'RUN! 8', 'RUN! 9', '')
