"""Writing lines to the terminal and reading typed ones: wrapping, wiping and waiting."""
