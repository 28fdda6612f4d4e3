"""One run of the program: all that outlives a game, a screen or a question. It needs no screen."""
