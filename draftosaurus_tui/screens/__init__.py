"""The full-screen interface, with a folder for each thing that a player does.

Every screen is a `Page`, except the one that asks for a larger terminal.
"""
