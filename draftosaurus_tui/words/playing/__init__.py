"""What is said during a game: the turn, the die, the pens' rules and the reveal."""
