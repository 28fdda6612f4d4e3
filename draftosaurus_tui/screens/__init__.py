"""A file for each screen. None knows what comes after it: each is handed its way out."""
