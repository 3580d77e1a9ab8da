"""Shows a replay. Space pauses it."""

import pygame

from firmware.draw.layout import HEIGHT, WIDTH
from sim.replay.film import FRAME_MS, frames
from sim.replay.game import Replay
from sim.window.canvas import BACKDROP, Canvas, open_window
from sim.window.keyboard import is_quit


def show(replay: Replay) -> None:
    open_window((WIDTH, HEIGHT))
    pygame.display.set_caption("Spit! replay (Space pauses)")
    film, clock = frames(replay), pygame.time.Clock()
    pixels: bytes | None = next(film)
    paused = False
    while pixels and (surface := pygame.display.get_surface()):
        surface.fill(BACKDROP)
        Canvas(surface, (WIDTH, HEIGHT)).screen(pixels, 0, 0)
        pygame.display.flip()
        clock.tick(1000 / FRAME_MS)
        pixels = pixels if paused else next(film, None)
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else 0
            paused ^= key == pygame.K_SPACE
            if is_quit(event) or key == pygame.K_ESCAPE:
                pixels = None
    pygame.display.quit()
