"""Text screens as data, and the engine that draws them and acts on them."""
