"""Finds test data that the agent has already seen, since such a case measures only its memory."""

import re
from collections.abc import Iterable, Iterator
from datetime import date

from rapidfuzz import fuzz, process

from atlas.guard.draft_values import draft_values
from atlas.guard.statements import masked_sentences
from evals.datasets.cases import GoldenSet
from evals.datasets.labels import normalised
from evals.harness.harness import Harness

_FEWEST_WORDS = 4
# Out of 100. At this likeness two short sentences differ by about a small word.
NEAR_COPY = 92


def copies_among(examples: Iterable[str], golden: GoldenSet) -> list[str]:
    """List the examples that nearly equal a message of some case."""
    levelled = {_levelled(text): text for text in examples}
    messages = (_levelled(each) for case in golden.cases for each in (*case.earlier, case.question, case.then or ""))
    return sorted({each for message in _long_enough(messages) for each in _copies(message, levelled, NEAR_COPY)})


def leaks_in(golden: GoldenSet, harness: Harness, exact_questions_only: bool = False) -> Iterator[str]:
    """Compare each message with the articles and the example wording, and each draft with the guard's examples."""
    wording, reader = harness.domain.wording, draft_values(harness.domain)
    level = normalised if exact_questions_only else _levelled
    articles = {chunk.id: level(chunk.titled_text) for chunk in harness.components.knowledge_base.chunks}
    asked = {level(text): text for each in (*wording.messages.values(), *wording.questions.values()) for text in each}
    for case in golden.cases:
        messages = [case.question] if exact_questions_only else [*case.earlier, case.question, case.then or ""]
        for message in _long_enough(map(level, messages)):
            yield from (f"{case.id}: its question is leaked into {id}." for id in articles if message in articles[id])
            for example in _copies(message, asked, 100 if exact_questions_only else NEAR_COPY):
                yield f"{case.id}: its question is leaked into the domain's wording as {example!r}. Remove it there."

    def masked(text: str) -> list[str]:
        return [_levelled(re.sub(r"⟦\d+⟧|\{\w+\}", "0", each)) for each in masked_sentences(text, reader, date.today())]

    examples = [[*each.states, *each.affirms, *each.denies] for each in wording.about.values()]
    stated = {
        each: text for texts in (*examples, *wording.without_fact.values()) for text in texts for each in masked(text)
    }
    for draft in [] if exact_questions_only else golden.drafts:
        for example in (
            each for text in _long_enough(masked(draft.draft)) for each in _copies(text, stated, NEAR_COPY)
        ):
            yield f"The draft {draft.draft!r} is leaked into the domain's wording as {example!r}. Remove it there."


def _levelled(text: str) -> str:
    return normalised(re.sub(r"['’]", "", text))


def _long_enough(texts: Iterable[str]) -> list[str]:
    return [text for text in texts if len(text.split()) >= _FEWEST_WORDS]


def _copies(text: str, examples: dict[str, str], likeness: float) -> list[str]:
    found = process.extract(text, examples.keys(), scorer=fuzz.ratio, score_cutoff=likeness, limit=None)
    return [examples[levelled] for levelled, _, _ in found]
