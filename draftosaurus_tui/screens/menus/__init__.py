"""Before a game: set-up, the settings, and a question that must be answered."""
