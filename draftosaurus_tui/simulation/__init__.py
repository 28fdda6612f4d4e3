"""Bots playing one another in bulk, for the `simulate` command."""
