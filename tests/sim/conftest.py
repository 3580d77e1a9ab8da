import pygame
import pytest


@pytest.fixture(autouse=True)
def _no_window_is_shared():
    """SDL has one window and one queue. Another test's would bring its events, and be resized."""
    pygame.display.quit()
    yield
    pygame.display.quit()
