"""What the window and the page share. None of it is deployed, so it costs a handheld nothing."""
