"""The game in plain words. The numbers all come from `rules`."""
