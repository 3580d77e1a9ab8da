"""Stand-ins for the handheld's hardware and its cable."""
