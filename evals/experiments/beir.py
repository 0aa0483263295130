"""Runs a BEIR folder through Atlas's own chunker and retrieval, for evidence from others' questions."""

import csv
from collections import defaultdict
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from atlas.errors import AtlasError
from atlas.local_models import search_models
from atlas.retrieval.knowledge_base import Corpus, KnowledgeBase
from atlas.retrieval.retriever import Retriever
from atlas.serialization import load_lines
from atlas.settings import Settings
from evals.experiments.stock_hybrid import StockHybrid
from evals.metrics.ranking import means
from evals.parallel import progress
from knowledge.files import read_text
from knowledge.index.scope import EVERYTHING
from knowledge.ingest.blocks import Paragraph
from knowledge.ingest.documents import Document
from knowledge.search.hybrid import hybrid_search
from knowledge.text import plain

_CHUNKS = 100
_SYSTEMS = ("bm25", "dense", "hybrid", "deployed", "stock hybrid")


class _Entry(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = Field(alias="_id")
    title: str | None = None
    text: str


def evaluate_beir(folder: Path, settings: Settings, split: str = "test") -> dict[str, dict[str, float]]:
    """Score each kind of search. A document ranks where its best chunk does."""
    judgments = _judgments(folder / "qrels" / f"{split}.tsv")
    queries = [query for query in load_lines(folder / "queries.jsonl", _Entry) if query.id in judgments]
    entries = load_lines(folder / "corpus.jsonl", _Entry)
    documents = [_document(entry) for entry in entries]
    knowledge_base = KnowledgeBase(Corpus("beir", documents), search_models(settings), settings.chunk_tokens, None)
    retriever, index = Retriever(knowledge_base, settings), knowledge_base.index
    vectors = index.embedder.embed_queries([query.text for query in queries], "Embedding the queries")
    stock = StockHybrid({each.id: f"{each.title or ''} {each.text}".strip() for each in entries}, index.embedder)
    rankings: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for query, vector in progress(list(zip(queries, vectors, strict=True)), "Searching"):
        found = {
            "bm25": index.sparse_search(query.text, EVERYTHING, _CHUNKS),
            "dense": index.dense_search(vector, EVERYTHING, _CHUNKS),
            "hybrid": hybrid_search(index, query.text, vector, EVERYTHING, _CHUNKS, feedback=False),
            "deployed": retriever.rank(query.text, EVERYTHING, _CHUNKS).scores,
        }
        ranked = {system: [index.chunks[id].document for id in chunks] for system, chunks in found.items()}
        for system, ids in (ranked | {"stock hybrid": stock.search(query.text, vector)}).items():
            # Some collections hold each query as a document too, and BEIR leaves that one out.
            rankings[system][query.id] = [id for id in dict.fromkeys(ids) if id != query.id]
    return {system: means(rankings[system], judgments) for system in _SYSTEMS}


def _document(entry: _Entry) -> Document:
    title = plain(entry.title or "")
    paragraphs = [text for line in entry.text.splitlines() if (text := plain(line))] or [title] * bool(title)
    return Document(entry.id, "corpus.jsonl", title, tuple(map(Paragraph, paragraphs)), applies_to={})


def _judgments(path: Path) -> dict[str, dict[str, int]]:
    judgments: dict[str, dict[str, int]] = defaultdict(dict)
    for number, row in enumerate(csv.reader(read_text(path).splitlines(), delimiter="\t"), 1):
        try:
            query, document, grade = row
            grade_given = int(grade)
        except ValueError:
            if number == 1 or not any(map(str.strip, row)):
                continue
            raise AtlasError(f"{path}, line {number}: write it as query, document and grade, with tabs.") from None
        judgments[query][document] = grade_given
    if not judgments:
        raise AtlasError(f"{path} holds no judgments. Give a folder in BEIR's layout.")
    return dict(judgments)
