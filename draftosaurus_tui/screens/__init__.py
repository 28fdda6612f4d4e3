"""A folder for each thing that a player does. Every screen is a `Page`."""
