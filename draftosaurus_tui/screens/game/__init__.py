"""The screens of a game in progress. `screens` says which one shows."""
