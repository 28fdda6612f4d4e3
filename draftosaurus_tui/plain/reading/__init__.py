"""Working out what a typed line means. Nothing here prints or asks."""
