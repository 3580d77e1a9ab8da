"""Scripts that make the project's art, pictures and tables."""
