"""Reads a sheet of questions and answers as an article, with a section for each row."""

import re
from collections import defaultdict
from pathlib import Path

from atlas.domain.sheets.cells import as_flag, as_text, is_nothing
from atlas.domain.sheets.rows import Row, Sheet, read_sheet
from atlas.errors import AtlasError
from knowledge.errors import KnowledgeError
from knowledge.files import require_short
from knowledge.ingest.blocks import Article, Block, Heading, Warn, within
from knowledge.ingest.front_matter import FrontMatter
from knowledge.ingest.markup import html_blocks, text_blocks
from knowledge.text import plain

_HEADINGS = {
    "question": ("question", "questions", "q", "faq", "query", "title", "frage", "pregunta", "问题", "質問"),
    "answer": (
        "answer",
        "answers",
        "a",
        "response",
        "reply",
        "body",
        "antwort",
        "réponse",
        "respuesta",
        "答案",
        "回答",
    ),
    "topic": ("category", "topic", "section"),
    "audience": ("audience", "visibility"),
    "internal": ("internal", "staff_only"),
    "status": ("status",),
}
_HTML = re.compile(r"(?i)</(?:p|a|b|li|div|strong|em|span|table)>|<br ?/?>")


def faq_articles(path: Path, warn: Warn) -> list[Article]:
    try:
        return _articles(read_sheet(path, [name for names in _HEADINGS.values() for name in names]), warn)
    except AtlasError as error:
        raise KnowledgeError(
            f"{error} A sheet among the documents needs a question and an answer in each row."
        ) from error


def _articles(sheet: Sheet, warn: Warn) -> list[Article]:
    columns = {
        role: next((name for name in names if name in sheet.headings), role) for role, names in _HEADINGS.items()
    }
    sheet.require([columns["question"], columns["answer"]], [*columns.values()])
    if unread := sheet.unread(columns.values()):
        warn(f"these columns were not read: {', '.join(unread)}.")
    require_short(sum(len(str(cell)) for row in sheet.rows for cell in row.cells.values()), sheet.path)
    by_reader: dict[str, dict[str, list[Block]]] = defaultdict(lambda: defaultdict(list))
    for row in sheet.rows:
        question, answer, topic = (
            as_text(row.cells.get(columns[role], "")) for role in ("question", "answer", "topic")
        )
        blocks = html_blocks(answer, within(f"row {row.number}", warn)) if _HTML.search(answer) else text_blocks(answer)
        if plain(question) and blocks:
            by_reader[_readers(sheet, row, columns)][plain(topic)] += [Heading(3, plain(question)), *blocks]
        else:
            warn(f"row {row.number} lacks a question or an answer, so it was left out.")
    fields = {"staff": {"audience": "staff"}, "drafts": {"draft": "true"}}
    return [Article(_under_topics(topics), fields.get(name, {}), name) for name, topics in by_reader.items()]


def _readers(sheet: Sheet, row: Row, columns: dict[str, str]) -> str:
    """Name the part of the sheet that a row belongs to. The customers' part has no name."""
    audience, internal, status = (row.cells.get(columns[role], "") for role in ("audience", "internal", "status"))
    try:
        marked = FrontMatter(audience=audience or "customers", internal=not is_nothing(internal) and as_flag(internal))
    except ValueError as error:
        raise sheet.error(row, columns["internal"], str(error)) from error
    if not marked.has_a_known_audience:
        raise sheet.error(row, columns["audience"], f"{audience!r} is neither customers nor staff. Write one of those.")
    is_unpublished = as_text(status).casefold() in ("draft", "unpublished", "archived", "hidden")
    return "staff" if marked.is_for_staff else "drafts" if is_unpublished else ""


def _under_topics(topics: dict[str, list[Block]]) -> list[Block]:
    """Put the rows with no topic first, where they stand under none."""
    named = (block for topic, blocks in topics.items() if topic for block in (Heading(2, topic), *blocks))
    return [*topics.get("", []), *named]
