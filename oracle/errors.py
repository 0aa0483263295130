"""Defines the oracle's errors."""


class OracleError(Exception):
    """A problem that the user can fix. The message names the cause and the fix."""


class UnknownCustomerError(OracleError):
    pass


class DatabaseUnavailableError(OracleError):
    pass


class UndefinedError(OracleError):
    """A calculation that has no result, such as the share that is used of no cap."""
