"""Plain mode: the whole game in lines of text, for a screen reader, a dumb terminal or a script."""
