"""Reads a help centre's JSON export, in the shape that Zendesk's Help Center API gives its articles."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from knowledge.errors import KnowledgeError, in_one_line
from knowledge.files import read_text, require_short
from knowledge.ingest.blocks import Article, Heading, Warn, within
from knowledge.ingest.markup import html_blocks
from knowledge.text import plain

_NamePart = Annotated[str, Field(pattern=r"^[\w-]+$")]


class _Entry(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: _NamePart
    title: str
    body: str | None
    locale: _NamePart = "default"
    draft: bool = False
    user_segment_id: str | None = None
    user_segment_ids: list[str] | None = None
    """Those who may see it. With no segment, everyone may."""


def zendesk_articles(path: Path, warn: Warn) -> list[Article]:
    entries = _entries(path)
    translations = Counter(entry.id for entry in entries)
    articles: dict[str, Article] = {}
    for entry in entries:
        name = f"{entry.id}-{entry.locale}" if translations[entry.id] > 1 else entry.id
        if name in articles:
            raise KnowledgeError(f"{path} lists the article {entry.id} twice. Remove one.")
        require_short(len(entry.body or ""), path)
        blocks = html_blocks(entry.body or "", within(f"article {entry.id}", warn))
        # The export does not say whether a segment is of customers or of agents, so none is taken to be public.
        audience = "staff" if entry.user_segment_id or entry.user_segment_ids else "customers"
        if blocks:
            # A body's own top headings are sections of the article.
            blocks.insert(0, Heading(1, plain(entry.title)))
            articles[name] = Article(blocks, {"draft": entry.draft, "audience": audience}, name)
        elif not entry.draft:
            warn(f"article {entry.id} has no text, so it was left out.")
    return list(articles.values())


def _entries(path: Path) -> list[_Entry]:
    """Read one response of the API, a list of its pages, or a plain list of articles."""
    try:
        data = json.loads(read_text(path))
    except ValueError as error:
        raise KnowledgeError(f"{path} is not valid JSON: {error}. Export it again.") from error
    found: list[object] = []
    for each in data if isinstance(data, list) else [data]:
        inner = each.get("articles", each.get("results", each.get("article", each))) if isinstance(each, dict) else each
        found += inner if isinstance(inner, list) else [inner]
    try:
        return TypeAdapter(list[_Entry]).validate_python(found)
    except ValidationError as error:
        raise KnowledgeError(
            f"{path} is not an export of Zendesk articles ({in_one_line(error)}). "
            'Give it an "articles" list, each with an id, a title and a body.'
        ) from error
