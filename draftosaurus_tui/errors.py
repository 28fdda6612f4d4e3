"""The one error that is the user's to mend."""


class UserError(Exception):
    """Bad arguments or a bad file. The message is a sentence that names the cause."""
