"""The state and services of one run of the program, which outlive any one game or screen.

Nothing here needs a screen, so the screens and plain mode share all of it.
"""
