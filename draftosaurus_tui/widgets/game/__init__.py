"""What lies round the zoos in a game: the hand, the die, the rivals and the picks."""
