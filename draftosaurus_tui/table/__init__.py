"""The flow of a game as the laptop goes round the table. None of it needs a screen to run.

`flow` is the state machine, `director` drives it for a display, and a `cue` says what to show.
"""
