"""The screens of a game in progress. `director` says which one shows."""
