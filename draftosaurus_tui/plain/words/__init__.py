"""Plain mode's own sentences, written to be heard: no sign, chip or column."""
