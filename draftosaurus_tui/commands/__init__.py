"""What each command does, a file each. They are imported only once the arguments are parsed."""
