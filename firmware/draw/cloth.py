"""The parts of the table that never change."""

from firmware.draw import index, layout, places, text
from firmware.draw.art import Art


def lay_cloth(art: Art, name: str, colour: int, names_piles: bool) -> None:
    """`name` and `colour` are the opponent's."""
    x, y = places.NAME_AT
    art.fill(index.FELT, 0, 0, layout.WIDTH, layout.HEIGHT)
    text.write(art, name, index.PLAIN, y, x, x + places.NAME_WIDTH, -1)
    art.fill(index.PLAYER_COLOURS[colour], 0, 0, layout.FACE_SIZE + 2, y)
    for pile in range(2 * names_piles):
        art.show(index.LABEL, pile, *places.LABELS_AT[pile])
