"""The code behind each command of the command line.

`cli` imports a command's module only after the arguments have been parsed. It then calls the
function named after the command, which returns the exit status.
"""
