"""What is where in art.bin. `python -m tools.paint` writes both files: do not edit."""

from array import array

ART_BYTES = 839528
BUFFER_BYTES = 2560
PILE, NEAR_CARD, FAR_CARD, FOOT, NEAR_CAP, FAR_CAP, LEFT_EDGE, RIGHT_EDGE, GAP, MESSAGE, METER, PACK, DEPTH, DIGIT, PORTRAIT, BANNER, SPLASH, TITLE_CARD, FAN, EMBLEM, BACK, FAR_BACK, LABEL, CONFETTI, TEST_PATTERN = range(25)
SHEETS = (  # start, stride, width, height and subjects
    (0, 2048, 30, 32, 11),
    (22528, 2048, 30, 33, 11),
    (225280, 1024, 20, 25, 11),
    (292864, 420, 30, 7, 5),
    (330664, 240, 30, 4, 10),
    (337864, 240, 30, 4, 10),
    (345064, 400, 5, 40, 5),
    (351064, 400, 5, 40, 5),
    (357064, 480, 6, 40, 1),
    (358504, 1944, 36, 27, 29),
    (414880, 448, 32, 7, 9),
    (422944, 1292, 34, 19, 9),
    (434572, 408, 34, 6, 5),
    (436612, 198, 9, 11, 11),
    (438790, 1152, 24, 24, 20),
    (507910, 1520, 76, 10, 40),
    (568710, 40960, 160, 128, 1),
    (609670, 2560, 32, 40, 5),
    (622470, 1760, 40, 22, 5),
    (631270, 4576, 44, 52, 11),
    (681606, 2400, 30, 40, 8),
    (700806, 1000, 20, 25, 8),
    (708806, 168, 7, 12, 2),
    (709142, 1352, 52, 13, 3),
    (713198, 2560, 64, 20, 1),
)
_TEXT_FONT = array("H", b"\x00\x00\x03\x00\x05\x00\t\x00\x0f\x00\x15\x00\x1b\x00!\x00#\x00'\x00+\x003\x009\x00<\x00A\x00C\x00H\x00N\x00R\x00X\x00^\x00d\x00j\x00p\x00v\x00|\x00\x82\x00\x84\x00\x87\x00\x8b\x00\x90\x00\x94\x00\x9a\x00\xa1\x00\xa7\x00\xad\x00\xb3\x00\xb9\x00\xbf\x00\xc5\x00\xcb\x00\xd1\x00\xd5\x00\xda\x00\xe0\x00\xe5\x00\xed\x00\xf3\x00\xfa\x00\x00\x01\x06\x01\x0c\x01\x12\x01\x18\x01\x1e\x01$\x01,\x012\x018\x01>\x01A\x01F\x01I\x01Q\x01W\x01Z\x01`\x01f\x01k\x01q\x01w\x01{\x01\x81\x01\x87\x01\x89\x01\x8c\x01\x91\x01\x94\x01\x9c\x01\xa2\x01\xa8\x01\xae\x01\xb4\x01\xb9\x01\xbe\x01\xc2\x01\xc8\x01\xce\x01\xd6\x01\xdc\x01\xe2\x01\xe7\x01")
_HEADING_FONT = array("H", b'\x00\x00\x05\x00\n\x00\x0b\x00\x0c\x00\r\x00\x0e\x00\x0f\x00\x10\x00\x11\x00\x12\x00\x13\x00\x14\x00\x15\x00\x1e\x00\x1f\x00 \x00,\x005\x00A\x00M\x00Y\x00e\x00q\x00}\x00\x89\x00\x95\x00\x96\x00\x97\x00\x98\x00\x99\x00\x9a\x00\xa6\x00\xa7\x00\xb5\x00\xc1\x00\xcd\x00\xd9\x00\xe4\x00\xef\x00\xfd\x00\t\x01\x0e\x01\x19\x01%\x010\x01?\x01K\x01Y\x01e\x01s\x01\x7f\x01\x8b\x01\x97\x01\xa3\x01\xb1\x01\xc2\x01\xce\x01\xdc\x01\xe8\x01')
PLAIN, FAINT, BRIGHT, CHOSEN, NOTE, WARNING, REASSURING, CAPTION, TITLE, PLAIN_TITLE, BAD_TITLE = (0, 1, 2, 3, 4, 5, 6, 5, 7, 8, 8)
STYLES = (  # start, paper, height, and where each letter starts
    (715758, 0x082820, 13, _TEXT_FONT),
    (728420, 0x082820, 13, _TEXT_FONT),
    (741082, 0x082820, 13, _TEXT_FONT),
    (753744, 0xf8d030, 13, _TEXT_FONT),
    (766406, 0x104838, 13, _TEXT_FONT),
    (779068, 0x104838, 13, _TEXT_FONT),
    (791730, 0x104838, 13, _TEXT_FONT),
    (804392, 0x104838, 18, _HEADING_FONT),
    (821960, 0x104838, 18, _HEADING_FONT),
)
FELT, WHITE = 0x106040, 0xf8f8f0
PLAYER_COLOURS = (0x3898f8, 0xf87828, 0xe890b0, 0x28f080, 0x7038f0, 0xf8d818, 0xc02010, 0x686888)
COLOUR_NAMES = ('Blue', 'Orange', 'Pink', 'Green', 'Purple', 'Yellow', 'Red', 'Slate')
FIRST_COMPUTER_FACE = 12
EMBLEMS = ('play', 'link', 'ladder', 'two', 'lesson', 'players', 'records', 'settings', 'rulebook', 'checkup', 'trophy')
MESSAGES = ('', 'READY 1', 'READY 2', 'READY 3', 'STUCK 1', 'STUCK 2', 'STUCK 3', '1 PACK 1', '1 PACK 2', '1 PACK 3', 'SPIT!', 'WRONG CARD', 'TOO LATE', 'NO FIT', 'YOUR MOVE', 'THEIR MOVE', 'USE ARROW', 'SLOW LINK', 'ALL OUT!', 'NO MOVES', 'MATCH POINT', 'RUN! 3', 'RUN! 4', 'RUN! 5', 'RUN! 6', 'RUN! 7', 'RUN! 8', 'RUN! 9', '')
