"""The score pad's screens, which score a game that was played with the physical board game."""
