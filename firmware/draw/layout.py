"""Where things are on the screen, in pixels. The firmware, the painter and the reader share it."""

WIDTH = 160
HEIGHT = 128

# A page
HEADING_Y = 1
ROWS_Y = 23
ROWS = 7
LINE_HEIGHT = 13
FOOTER_Y = 115
MARGIN = 5
PICTURE_AT = (114, 35)  # beside the menu
BESIDE_LIST = (106, 35)  # a large face
FACE_SIZE = 24
