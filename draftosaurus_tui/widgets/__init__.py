"""The parts that screens are made of. They are shown values, and report clicks as commands."""
