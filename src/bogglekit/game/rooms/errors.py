"""Why a room refuses an action whose input is good."""

from bogglekit.errors import BoggleError


class NotAllowedError(BoggleError):
    """This player may not do that."""


class NotNowError(BoggleError):
    """The room is not in a state for that."""
