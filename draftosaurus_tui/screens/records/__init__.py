"""History, the hall of fame and each player's page."""
