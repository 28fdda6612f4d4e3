"""Before a game: home, set-up, the settings, and a question that must be answered."""
