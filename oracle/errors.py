"""Defines the oracle's errors."""


class OracleError(Exception):
    """A problem that the user can mend. The message names the cause and the fix."""


class UnknownCustomerError(OracleError):
    pass


class DatabaseUnavailableError(OracleError):
    pass
