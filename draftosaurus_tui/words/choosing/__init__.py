"""What the menus say: the home screen, set-up, the settings and the players."""
