"""Limits what people type. This is checked first, so that a refusal loads no model."""

from atlas.errors import BadTextError

MAX_MESSAGE_CHARACTERS = 2000
MAX_DRAFT_CHARACTERS = 8000


def checked_question(text: str) -> str:
    return _checked(text, "question", MAX_MESSAGE_CHARACTERS)


def checked_draft(text: str) -> str:
    return _checked(text, "draft", MAX_DRAFT_CHARACTERS)


def _checked(text: str, what: str, most: int) -> str:
    if len(text) > most:
        raise BadTextError(f"The {what} has {len(text):,} characters, and the limit is {most:,}. Shorten it.")
    text = "".join(character for character in text if character.isprintable() or character.isspace()).strip()
    if not text:
        raise BadTextError(f"The {what} is empty. Give it some text.")
    return text
