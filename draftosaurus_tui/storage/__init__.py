"""What is kept on disk: saved games, settings, the last table and custom boards."""
