"""Matches retrieved ids and texts to our labels. Another system need not cut the documents as Atlas does."""

from collections.abc import Sequence
from functools import cached_property

from atlas.turn import Passage, Retrieval
from evals.datasets.cases import Case, Label
from evals.datasets.labels import Anchors, normalised
from knowledge.ingest.chunking import Chunk

_RUN_OF_WORDS = 4
_SHARE_TO_BE_FROM_A_DOCUMENT = 0.5


class Matcher:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self.anchors = Anchors(chunks)
        self._chunks = {chunk.id: chunk for chunk in chunks}
        self._documents = {name: chunk.document for chunk in chunks for name in (chunk.document, chunk.source)}

    @cached_property
    def _runs(self) -> dict[str, set[tuple[str, ...]]]:
        runs: dict[str, set[tuple[str, ...]]] = {}
        for chunk in self._chunks.values():
            runs.setdefault(chunk.document, set()).update(_runs_in(chunk.titled_text))
        return runs

    def _as_ours(self, entry: str) -> str:
        """Turn a path to one of the documents, from whichever folder, into that document's id."""
        steps = entry.replace("\\", "/").split("/")
        endings = ("/".join(steps[start:]) for start in range(len(steps)) if "\n" not in entry)
        return next((self._documents[ending] for ending in endings if ending in self._documents), entry)

    def retrieval(self, retrieved: Sequence[str], k: int) -> Retrieval:
        """Make a chunk of each entry, with the entry itself as its id. The first `k` count as kept."""
        entries = list(dict.fromkeys(map(self._as_ours, retrieved)))
        chunks = [
            Chunk(id=each, document=self._document_of(each), source="", title="", text="") for each in entries[:k]
        ]
        return Retrieval(candidates=entries, reranked=entries, passages=[Passage(chunk=chunk) for chunk in chunks])

    def grades(self, case: Case, retrieved: Sequence[str]) -> dict[str, int]:
        """Give a label's grade to the first entry that holds it. A label that none holds stays, as a miss."""
        whole_documents = any(entry in self._documents for entry in retrieved)
        by_chunk = any(entry in self._chunks for entry in retrieved)
        grades: dict[str, int] = {}
        for label in case.labels:
            ours = self.anchors.chunks_of(label)
            holders = [entry for entry in retrieved if self._holds(entry, label, ours)]
            keys = ours if by_chunk else holders[:1] or ([label.document] if whole_documents else ours)
            grades |= {key: max(label.grade, grades.get(key, 0)) for key in keys}
        return grades

    def _holds(self, entry: str, label: Label, ours: list[str]) -> bool:
        if entry in self._chunks or entry in self._documents:
            return entry in ours or self._documents.get(entry) == label.document
        return normalised(label.quote) in normalised(entry)

    def _document_of(self, entry: str) -> str:
        if entry in self._chunks:
            return self._chunks[entry].document
        if entry in self._documents:
            return self._documents[entry]
        runs = _runs_in(entry)
        nearest = max(self._runs, key=lambda document: len(runs & self._runs[document]))
        return nearest if len(runs & self._runs[nearest]) > _SHARE_TO_BE_FROM_A_DOCUMENT * len(runs) else ""


def _runs_in(text: str) -> set[tuple[str, ...]]:
    words = normalised(text).split()
    return {tuple(words[start : start + _RUN_OF_WORDS]) for start in range(len(words) - _RUN_OF_WORDS + 1)}
