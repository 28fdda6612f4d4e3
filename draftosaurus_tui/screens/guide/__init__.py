"""How to play: a short guide, drawn with the real widgets."""
