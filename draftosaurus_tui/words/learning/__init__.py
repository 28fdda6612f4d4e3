"""What teaches the game: the coach, the hints, their reasons and the guide."""
