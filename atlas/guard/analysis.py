"""Gathers what is known of each statement before any claim is made of it: its mood, its topic and its subject."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from atlas.classifier import normalised
from atlas.guard.classifiers import ClaimClassifiers
from atlas.guard.discourse import PRONOUN, Context, Discourse
from atlas.guard.draft_values import DraftValues
from atlas.guard.evidence import Evidence
from atlas.guard.examples import NEUTRAL, Masked
from atlas.guard.grammar import Grammar, Uses, moved
from atlas.guard.statements import Sentence, Statement, statements_in
from atlas.guard.subjects import Subject
from atlas.guard.terms import Terms

_CONCEDED = re.compile(r"(?i)(?:despite|in spite of)(?: your?)? (?P<verb>being|having)\b")
_STATEMENTS_IN_MIND = 3
_ONLY_A_LIKENESS = re.compile(r"(?i)(?:just )?(?:un)?like(?: (?!(?:is|are|has|have|you|it)\b)\S+){1,5}")
_SECOND_PERSON = {"i": "you", "me": "you", "my": "your", "mine": "yours", "i'm": "you're", "am": "are"}


@dataclass(frozen=True)
class Scene:
    """What all of one draft is read with."""

    values: DraftValues
    grammar: Grammar
    classifiers: ClaimClassifiers
    terms: Terms
    evidence: Evidence


@dataclass(frozen=True)
class Analysis:
    scene: Scene
    statement: Statement
    context: Context
    uses: Uses
    mood: Mapping[str, float]
    clause: Masked
    """With its condition, and with what "it" stands for."""
    topic: Mapping[str, float]
    earlier: str
    """The words just before it."""

    @property
    def subject(self) -> Subject:
        return self.context.subject

    @property
    def asserts(self) -> float:
        """Give the probability that it commits to what it says. In doubt it does, as the guard fails closed."""
        statement = self.statement
        if statement.introduces or _ONLY_A_LIKENESS.fullmatch(statement.clause.text):
            return 0
        if statement.whole.in_list and ":" in statement.clause.text:
            return 1
        said = min(1, 2 * (self.mood["asserted"] + self.mood["done"] + 0.3 * self.mood["chat"]))
        # A domain with many neutral examples has topics that tell a hedge from a claim too, so mood counts for less.
        return float(said ** (1 - 0.65 * self.scene.classifiers.trust(NEUTRAL)))

    @property
    def in_context(self) -> Masked:
        """Give the words from which the role of a value is read."""
        clause = self.statement.clause
        return _resolved(self.scene, self.statement, self.context, clause.in_context)


def analyses_of(statements: Sequence[Statement], scene: Scene) -> Iterator[Analysis]:
    discourse = Discourse(scene.terms, scene.classifiers.words)
    heard = _hear(scene, discourse)
    uses: list[Uses] = []
    for statement in statements:
        uses.append(uses[-1] if statement.position else _uses(scene, statement.whole))
    contexts = [discourse.follow(*each) for each in zip(statements, uses, strict=True)]
    clauses = [
        _resolved(scene, it, context, it.clause.in_full) for it, context in zip(statements, contexts, strict=True)
    ]
    moods, topics = scene.grammar.moods(statements), scene.classifiers.topics(clauses)
    for row, (statement, context, topic) in enumerate(zip(statements, contexts, topics, strict=True)):
        if context.subject.on:
            topic = _topic_on_a_day(scene, clauses[row])
        if statement.clause.lead and not statement.whole.in_list and row:
            # A fragment, as in "check the price, the exit fee and the term", is in the mood of what it goes on from.
            moods[row] = min(moods[row], moods[row - 1], key=lambda mood: mood["asserted"])
        earlier = " ".join(each.text for each in [*heard, *statements[:row]][-_STATEMENTS_IN_MIND:])
        yield Analysis(scene, statement, context, uses[row], moods[row], clauses[row], topic, earlier)


def _topic_on_a_day(scene: Scene, clause: Masked) -> dict[str, float]:
    """Find what is said of a supposed day. "Leave on 1 May and there is no fee" is about the fee, and not a date."""
    facts, dates = scene.terms.declared.facts, [n for n, type in clause.types.items() if type == "date"]
    rest = clause.text.rpartition(f"⟦{dates[-1]}⟧")[2].strip(" ,") if dates else ""
    topic = scene.classifiers.topics([Masked(rest, clause.types) if len(rest.split()) > 3 else clause])[0]
    return normalised({n: each + 1e-4 for n, each in topic.items() if n not in facts or facts[n].type != "date"})


def _uses(scene: Scene, sentence: Sentence) -> Uses:
    """Tell what each figure is doing. A usage that something "would" follow from is supposed, however it is put."""
    uses = dict(scene.grammar.uses(sentence))
    for number, span in sentence.spans_in(sentence.text.rpartition(" would")[0]).items():
        is_theirs = re.search(rf"(?i)(?:your|'s|its|the|you(?:'ve| have)(?: \w+)?) ⟦{number}⟧", sentence.text)
        if scene.terms.usages(span.type) and not is_theirs:
            use = "level" if _is_called_a_limit(scene, sentence, number) else "supposed"
            uses[number] = moved(uses[number], use, 0.7)
    return uses


def _is_called_a_limit(scene: Scene, sentence: Sentence, number: int) -> bool:
    """Tell "a cap of 500 GB" and "a 500 GB allowance" from a usage."""
    nouns = re.findall(rf"(\w+)(?= of ⟦{number}⟧)|(?<=⟦{number}⟧ )(\w+)", sentence.text)
    called = (fact for each in nouns for fact in scene.classifiers.words.called_by("".join(each)))
    return any(scene.terms.declared.facts[fact].is_limit for fact in called)


def _hear(scene: Scene, discourse: Discourse) -> list[Statement]:
    """Follow the customer's question first, since an answer may leave its subject and its supposition unsaid."""
    asked = re.sub(r"[\w']+", lambda word: _SECOND_PERSON.get(word[0].lower(), word[0]), scene.evidence.question)
    truth = scene.terms.truth
    statements = statements_in(asked, scene.values, truth.today, truth)[-_STATEMENTS_IN_MIND:]
    # A customer can be wrong about which plan is theirs, and then the answer is still about them.
    if not any(re.search(r"(?i)\byou(?:'re| are| have|r)(?: \w+){0,2} ⟦", each.whole.text) for each in statements):
        for statement in statements:
            discourse.follow(statement, _uses(scene, statement.whole))
    return statements


def _resolved(scene: Scene, statement: Statement, context: Context, text: str) -> Masked:
    """Put back what "it" stands for, the subject of "despite being", or what a list's heading says of its items."""
    found, whole, named_in = PRONOUN.match(text), statement.whole, scene.classifiers.words.named_in
    if found and context.antecedent and found["word"].lower() in ("it", "its", "that one", "this one"):
        rest = re.sub(r"^'s", " is", text[found.end() :])
        possessive = "'s" * (found["word"].lower() == "its")
        text = f"{text[: found.start('word')]}{context.antecedent}{possessive}{rest}"
    elif conceded := _CONCEDED.match(text):
        text = f"you {'are' if conceded['verb'].lower() == 'being' else 'have'}{text[conceded.end() :]}"
    elif not statement.clause.completes and named_in(whole.heading) and not named_in(whole.text):
        text = f"{whole.heading}: {text}"
    return whole.masked(text)
