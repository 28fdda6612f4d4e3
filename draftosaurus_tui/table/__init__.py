"""The flow of play round the laptop, in plain Python: no screen is needed to run it."""
