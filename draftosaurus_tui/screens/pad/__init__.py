"""Counting a game that was played with the box."""
