"""Defines the errors whose messages are meant for the user."""

from collections.abc import Iterable
from difflib import get_close_matches

from knowledge.errors import KnowledgeError
from oracle.errors import OracleError


class AtlasError(Exception):
    """A problem that the user can fix. The message names the cause and the fix."""


class BadTextError(AtlasError):
    """A message or a draft that is empty or too long."""


class UnknownConversationError(AtlasError):
    """A conversation that does not exist, or that is another customer's."""


class ConflictError(AtlasError):
    """A message that the conversation is in no state to take."""


class ConversationBusyError(ConflictError):
    def __str__(self) -> str:
        return "The last message of this conversation is still being answered. Wait for its reply, and send this again."


USER_ERRORS = (AtlasError, KnowledgeError, OracleError)


def in_words(error: Exception) -> str:
    """Describe an error. A user's explains itself, and any other needs its type."""
    return str(error) if isinstance(error, USER_ERRORS) else f"{type(error).__name__}: {error}"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Suggest the nearest known name, as a sentence to append to an error. It is empty if none is known."""
    return "".join(f" Did you mean {it}?" for it in get_close_matches(name, sorted(known), n=1, cutoff=0))
