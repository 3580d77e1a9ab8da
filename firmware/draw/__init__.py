"""Pictures and text, sent straight to the panel."""
