"""The "How to play" guide, which is illustrated with the game's own widgets."""
