"""Loads the planner's training questions, and finds the candidates that give each one's answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import partial
from itertools import cycle
from pathlib import Path

from atlas.agent.components import Components
from atlas.agent.nodes.question.calculate import article_terms
from atlas.domain.folder import Domain
from atlas.domain.schema import Declared
from atlas.parsing.values import BARE_NUMBER, value_reader
from atlas.planning.candidates import candidates_for
from atlas.planning.features import features_of, kinds_of_mentions, words_of
from atlas.planning.question import LESS, MORE, TOGETHER, Question
from atlas.planning.terms import Features
from atlas.serialization import load_lines
from atlas.understanding.mentions import Mentions
from atlas.understanding.particulars import with_subject
from evals.harness.harness import open_harness
from evals.parallel import run_all
from oracle.arithmetic import attempt
from oracle.calculations import Best, CanTake, Worked
from oracle.facts import Amount, Value
from oracle.truth import Truth

QUESTIONS = Path(__file__).with_name("questions")
_ONE_IN = 3
_WEIGHS_UP = f"{LESS}|{MORE}|{TOGETHER}|than|differ\\w+|if|would|can|available"


class Labelled(Declared):
    customer: str
    question: str
    answer: str | None
    """One value, or None where no calculation is called for."""


@dataclass(frozen=True)
class Example:
    """Holds a question's features, and those of each candidate with whether it gives the answer."""

    labelled: Labelled
    words: Features
    features: list[Features]
    tags: list[tuple[str, ...]]
    right: list[bool]


def examples_of(domain: Domain) -> list[Example]:
    rows = load_lines(QUESTIONS / f"{domain.declared.name}.jsonl", Labelled)
    # What an article answers by itself needs no calculation.
    of_articles = [each for questions in domain.wording.questions.values() for each in questions][::_ONE_IN]
    plain = zip(cycle(domain.customers), [*of_articles, *_plain_messages(domain)])
    rows += [Labelled(customer=id, question=text, answer=None) for id, text in plain]
    with open_harness(domain) as harness:
        components = harness.components
        components.router.prepare([row.question for row in rows])
        components.local_models.embedder.embed([row.question for row in rows])
        components.retriever.retrieve([rows[0].question])
        jobs = [partial(_example, row, harness.tool_context(row.customer).truth, components) for row in rows]
        return run_all(jobs, "Building the candidates")


def _plain_messages(domain: Domain) -> Iterator[str]:
    """List the router's examples of questions, but for those that weigh up an item or a figure and may be sums."""
    for name, messages in domain.wording.messages.items():
        for message in messages if domain.intents[name].route in ("account", "help", "troubleshooting") else ():
            mentions = Mentions.of(message, domain, date.today(), with_guesses=True)
            if not ((mentions.items or mentions.amounts()) and mentions.says(_WEIGHS_UP)):
                yield message


def _example(row: Labelled, truth: Truth, components: Components) -> Example:
    domain, mentions = components.domain, Mentions.of(row.question, components.domain, truth.today)
    question = Question(
        row.question, truth, domain, with_subject(components.router.route(row.question), mentions, domain, truth)
    )
    words, kinds = words_of(question), kinds_of_mentions(question)
    if row.answer is None:
        return Example(row, words, [], [], [])
    candidates = candidates_for(question, article_terms(components, question))
    stated = [each.value for each in value_reader(domain).read(row.answer, truth.today)]
    right = [bool((it := attempt(each.calculation, truth)) and _gives(it, row.answer, stated)) for each in candidates]
    readings = [each.support for each in candidates]
    return Example(row, words, [features_of(each, kinds) for each in readings], [each.tags for each in readings], right)


def _gives(worked: Worked, answer: str, stated: list[Value]) -> bool:
    """Tell whether a result is the answer, to the digits that the answer has. A gap has no sign."""
    if isinstance(worked.calculation, CanTake):
        return answer == ("yes" if worked.result.holds else "no")
    if isinstance(worked.calculation, Best):
        return list(worked.result.values[:1]) == stated if stated else answer == "none" and not worked.result.holds
    quantities = [value.quantity.removesuffix("s") for value in worked.result.values[:1] if isinstance(value, Amount)]
    return any(
        quantities in ([], [quantity.removesuffix("s")]) and abs(abs(worked.number) - number) < step
        for number, quantity, step in _readings(answer, stated)
    )


def _readings(answer: str, stated: list[Value]) -> Iterator[tuple[Decimal, str, Decimal]]:
    """Give the number, the quantity, and how far rounding may have moved it. A count may be rounded either way."""
    if found := re.fullmatch(r"([\d,]+(\.\d+)?) ?(%|[a-z]+)?", answer):
        yield Decimal(found[1].replace(",", "")), found[3] or "times", Decimal("0.06" if found[2] else 1)
    for value in stated:
        if isinstance(value, Amount) and value.quantity != BARE_NUMBER:
            yield value.number, value.quantity, Decimal("0.01" if answer[0] in "£$€" else "0.06")
