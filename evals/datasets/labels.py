"""Maps labels onto today's chunks by the words that they quote."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from evals.datasets.cases import Case, Label
from knowledge.ingest.chunking import Chunk


class Anchors:
    def __init__(self, chunks: Sequence[Chunk]) -> None:
        self.places = {place for chunk in chunks for place in (chunk.id, chunk.document)}
        """Every document and chunk that a case may name."""
        self._by_document: dict[str, dict[str, str]] = defaultdict(dict)
        for chunk in chunks:
            self._by_document[chunk.document][chunk.id] = normalised(chunk.text)

    def grades(self, case: Case) -> dict[str, int]:
        grades: dict[str, int] = {}
        for label in case.labels:
            for id in self.chunks_of(label):
                grades[id] = max(label.grade, grades.get(id, 0))
        return grades

    def chunks_of(self, label: Label) -> list[str]:
        return self._whole(label) or self._split(label)

    def _whole(self, label: Label) -> list[str]:
        return [id for id, text in self._by_document[label.document].items() if normalised(label.quote) in text]

    def _split(self, label: Label) -> list[str]:
        """Find the chunks on both sides of a cut that falls inside the quote."""
        texts = list(self._by_document[label.document].items())
        quote = normalised(label.quote)
        for (first, before), (second, after) in pairwise(texts):
            if quote in before + after[1:]:
                return [first, second]
        return []


def normalised(text: str) -> str:
    """Keep words alone, between spaces, so that `in` matches whole words."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])
