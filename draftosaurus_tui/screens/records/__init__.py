"""The screens about past games: History, the hall of fame, and each player's page and puzzles."""
