from knowledge.errors import KnowledgeError
from oracle.errors import OracleError


class AtlasError(Exception):
    """A problem that the user can mend. The message names the cause and the fix."""


class BadTextError(AtlasError):
    """A message or a draft that is empty or too long."""


class UnknownConversationError(AtlasError):
    """It does not exist, or it is another customer's."""


class ConflictError(AtlasError):
    """The conversation is not in a state to take this message."""


USER_ERRORS = (AtlasError, KnowledgeError, OracleError)


def in_words(error: Exception) -> str:
    """A user's error explains itself. Any other needs its type."""
    return str(error) if isinstance(error, USER_ERRORS) else f"{type(error).__name__}: {error}"
