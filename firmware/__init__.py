"""All that goes on the handheld. docs/architecture.md is the map."""
