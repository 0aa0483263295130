"""Limits what people type. This is checked first, so that a refusal loads no model."""

from collections.abc import Collection, Mapping

from atlas.errors import BadTextError

MAX_MESSAGE_CHARACTERS = 2000
MAX_DRAFT_CHARACTERS = 8000
MAX_RECEIPT_CHARACTERS = 2000
MAX_TOOL_RESULT_CHARACTERS = 8000
MAX_EVIDENCE_TEXTS = 20
"""Of receipts, and again of tool results."""
MAX_SEARCHES = 4
"""For one message: the whole of it, and its first questions. Each search is reranked, which is costly."""


def checked_question(text: str) -> str:
    return _checked(text, "question", MAX_MESSAGE_CHARACTERS)


def checked_draft(text: str) -> str:
    return _checked(text, "draft", MAX_DRAFT_CHARACTERS)


def checked_evidence(
    question: str | None, receipts: Collection[str] | None, tool_results: Collection[str] | None
) -> tuple[str, list[str], list[str]]:
    """Check what a caller gives beside a draft. All of it is optional, so what is blank is left out."""
    return (
        _cleaned(question or "", "question", MAX_MESSAGE_CHARACTERS),
        _each_cleaned(receipts, "receipt", MAX_RECEIPT_CHARACTERS),
        _each_cleaned(tool_results, "tool result", MAX_TOOL_RESULT_CHARACTERS),
    )


def listed_texts(given: object, what: str) -> list[str]:
    """Refuse a lone string too, which would be read as a list of its letters."""
    if given is None:
        return []
    is_one_thing = isinstance(given, str | Mapping)
    if is_one_thing or not isinstance(given, Collection) or not all(isinstance(each, str) for each in given):
        raise BadTextError(f"Give the {what} as a list of strings.")
    return list(given)


def span_as_typed(span: tuple[int, int], typed: str) -> tuple[int, int]:
    """Move a span of a checked text back to the text as it was typed, with its margins and invisible characters."""
    kept = [place for place, character in enumerate(typed) if _is_kept(character)]
    margin = next(count for count, place in enumerate(kept) if not typed[place].isspace())
    places = [*kept[margin:], len(typed)]
    start, end = (min(each, len(places) - 1) for each in span)
    return places[start], places[end - 1] + 1 if end > start else places[start]


def _checked(text: str, what: str, most: int) -> str:
    if not (text := _cleaned(text, what, most)):
        raise BadTextError(f"The {what} is empty. Give it some text.")
    return text


def _each_cleaned(given: Collection[str] | None, what: str, most: int) -> list[str]:
    texts = listed_texts(given, f"{what}s")
    if len(texts) > MAX_EVIDENCE_TEXTS:
        raise BadTextError(f"There are {len(texts):,} {what}s, and the limit is {MAX_EVIDENCE_TEXTS}. Give fewer.")
    cleaned = (_cleaned(text, f"{what} at position {number}", most) for number, text in enumerate(texts, 1))
    return [text for text in cleaned if text]


def _cleaned(text: str, what: str, most: int) -> str:
    if len(text) > most:
        raise BadTextError(f"The {what} has {len(text):,} characters, and the limit is {most:,}. Shorten it.")
    return "".join(filter(_is_kept, text)).strip()


def _is_kept(character: str) -> bool:
    return character.isprintable() or character.isspace()
