"""The widgets round the zoos during a game: the hand, the die, the rivals and the picks."""
