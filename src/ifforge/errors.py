"""The one error that users are meant to read."""


class UserError(ValueError):
    """A mistake or condition that the user can mend. The message names the cause and the fix."""
