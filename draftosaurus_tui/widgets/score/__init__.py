"""The widgets for a finished game: the count of its points, its charts and its compared moves."""
