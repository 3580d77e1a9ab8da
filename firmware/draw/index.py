"""What is where in art.bin. `python -m tools.paint` writes both files: do not edit."""

from array import array

ART_BYTES = 811628
BUFFER_BYTES = 2560
SPLASH, SWATCH, CLOTH, PILE, FACE, FOOT, FAR_CARD, BACK, FAR_BACK, DIGIT, MESSAGE, FAN, CONFETTI, TEST_CARD = range(14)
SHEETS = (  # start, stride, width, height, pictures
    (0, 2560, 160, 8, 16),
    (40960, 2560, 160, 8, 3),
    (48640, 2560, 160, 8, 16),
    (89600, 2560, 30, 40, 33),
    (174080, 2048, 30, 31, 88),
    (354304, 1024, 30, 9, 30),
    (385024, 1536, 24, 28, 88),
    (520192, 2560, 30, 40, 1),
    (522752, 1536, 24, 28, 1),
    (524288, 512, 11, 16, 22),
    (535552, 2560, 36, 34, 27),
    (604672, 2048, 40, 22, 2),
    (608768, 2560, 160, 8, 4),
    (619008, 2560, 64, 20, 1),
)
_TEXT_FONT = array("H", b'\x00\x00\x03\x00\x05\x00\t\x00\x0f\x00\x15\x00\x1b\x00!\x00#\x00\'\x00+\x001\x007\x00:\x00?\x00A\x00F\x00L\x00P\x00V\x00\\\x00b\x00h\x00n\x00t\x00z\x00\x80\x00\x82\x00\x85\x00\x89\x00\x8e\x00\x92\x00\x98\x00\x9f\x00\xa5\x00\xab\x00\xb1\x00\xb7\x00\xbd\x00\xc3\x00\xc9\x00\xcf\x00\xd3\x00\xd8\x00\xde\x00\xe3\x00\xeb\x00\xf1\x00\xf8\x00\xfe\x00\x04\x01\n\x01\x10\x01\x16\x01\x1c\x01"\x01*\x010\x016\x01<\x01?\x01D\x01G\x01K\x01Q\x01T\x01Z\x01`\x01e\x01k\x01q\x01u\x01{\x01\x81\x01\x83\x01\x86\x01\x8b\x01\x8e\x01\x96\x01\x9c\x01\xa2\x01\xa8\x01\xae\x01\xb3\x01\xb8\x01\xbc\x01\xc2\x01\xc8\x01\xd0\x01\xd6\x01\xdc\x01\xe1\x01\xe5\x01\xe7\x01\xeb\x01\xf1\x01')
_HEADING_FONT = array("H", b'\x00\x00\x05\x00\n\x00\x0c\x00\x0e\x00\x10\x00\x12\x00\x14\x00\x16\x00\x18\x00\x1a\x00\x1c\x00\x1e\x00 \x00)\x00+\x00-\x009\x00B\x00N\x00Z\x00f\x00r\x00~\x00\x8a\x00\x96\x00\xa2\x00\xa4\x00\xa6\x00\xa8\x00\xaa\x00\xac\x00\xb8\x00\xba\x00\xc8\x00\xd4\x00\xe0\x00\xec\x00\xf7\x00\x02\x01\x10\x01\x1c\x01!\x01,\x018\x01C\x01R\x01^\x01l\x01x\x01\x86\x01\x92\x01\x9e\x01\xaa\x01\xb6\x01\xc4\x01\xd5\x01\xe1\x01\xef\x01\xfb\x01')
PLAIN, FAINT, BRIGHT, NEAR_NAME, FAR_NAME, CHOSEN, NOTE, WARNING, REASSURING, CAPTION, TITLE, PLAIN_TITLE, BAD_TITLE = range(13)
STYLES = (  # start, the swatch of its paper, height, and where each letter starts
    (621568, 0, 13, _TEXT_FONT),
    (634490, 0, 13, _TEXT_FONT),
    (647412, 0, 13, _TEXT_FONT),
    (660334, 0, 13, _TEXT_FONT),
    (673256, 0, 13, _TEXT_FONT),
    (686178, 2, 13, _TEXT_FONT),
    (699100, 1, 13, _TEXT_FONT),
    (712022, 1, 13, _TEXT_FONT),
    (724944, 1, 13, _TEXT_FONT),
    (737866, 1, 13, _TEXT_FONT),
    (750788, 1, 20, _HEADING_FONT),
    (771068, 1, 20, _HEADING_FONT),
    (791348, 1, 20, _HEADING_FONT),
)
MESSAGES = ('', 'READY 1', 'READY 2', 'READY 3', 'STUCK 1', 'STUCK 2', 'STUCK 3', '1 PACK 1', '1 PACK 2', '1 PACK 3', 'SPIT!', 'WRONG CARD', 'TOO LATE', 'NO FIT', 'YOUR MOVE', 'THEIR MOVE', 'USE ARROW', 'SLOW LINK', 'ALL OUT!', 'NO MOVES', 'RUN! 3', 'RUN! 4', 'RUN! 5', 'RUN! 6', 'RUN! 7', 'RUN! 8', 'RUN! 9')
