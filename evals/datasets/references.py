"""Turns a reference answer, as ragas and deepeval keep one, into expectations that code can check."""

from collections.abc import Sequence
from datetime import date

from atlas.parsing.values import value_reader
from evals.datasets.cases import Label
from evals.datasets.labels import normalised
from evals.harness.harness import Harness
from evals.scorers.wording import share
from knowledge.text import sentences

_SHARE_OF_A_REWORDING = 0.6


def values_in(text: str, harness: Harness) -> list[str]:
    """List the figures, dates and catalog items of a text, as it writes them."""
    spans = value_reader(harness.domain).read(text, harness.settings.today or date.today())
    return list(dict.fromkeys(text[span.start : span.end] for span in spans))


def label_for(reference: str, contexts: Sequence[str], harness: Harness) -> Label | None:
    """Find the current articles' sentence that is most like the reference. With `contexts`, it is one of theirs."""
    within = [normalised(each) for each in contexts]
    labels = [
        Label(document=chunk.document, quote=sentence)
        for chunk in harness.components.knowledge_base.chunks
        if chunk.trusted and not chunk.superseded
        for sentence in sentences(chunk.text)
        if normalised(sentence).strip()
        and (not within or any(normalised(sentence) in each or each in normalised(sentence) for each in within))
    ]
    best = max(labels, key=lambda label: share(reference, label.quote), default=None)
    return best if best and (within or share(reference, best.quote) >= _SHARE_OF_A_REWORDING) else None
