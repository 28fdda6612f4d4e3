"""Careers, ranks, streaks and honours, worked out from what History lists."""
