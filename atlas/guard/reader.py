"""Extracts a draft's claims with local classifiers. Each reading is a set of alternatives, not one guess."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from itertools import product

from atlas.domain.folder import Domain
from atlas.guard.classifiers import ClaimClassifiers
from atlas.guard.examples import ACTION_DONE, UNVERIFIABLE, Role
from atlas.guard.extractor import Extraction, Reading
from atlas.guard.statements import Statement, statements_in
from atlas.local_models import LocalModels
from atlas.parsing.values import BARE_NUMBER, Span, value_reader
from oracle.claims import Claim
from oracle.facts import Amount, Day, Facts, Name
from oracle.truth import Truth

_WORTH_A_LOOK = 0.08
_LIKELY_THE_TOPIC = 0.55
_SURELY_THE_TOPIC = 0.8
_PLAIN_IN_A_STRETCH = 0.8

_ABOUT_THE_CUSTOMER = re.compile(r"(?i)\byour|\byou(?:'re|'ve| are| have| currently| still| now)\b")
ADDRESSES_THE_CUSTOMER = re.compile(r"(?i)\byou")
_HYPOTHETICAL = re.compile(
    r"(?i)\b(?:would|could|adding|if you (?:add|t[ao]|mov|switch|upgrad|chang)\w*|can add)\b|'d\b"
)
_SETS_A_THRESHOLD = re.compile(r"(?i)\b(?:if|once|when|after|should)\b[^,]*$")
_GIVES_A_BARE_NUMBER = re.compile(r"(?i)(?:\b(?:is|are|be|of|to|at|used|pay|owe|have|get|costs|leaves|leaving)|:) $")


class ClaimReader:
    def __init__(self, domain: Domain, models: LocalModels) -> None:
        self._domain, self._models = domain, models
        self._facts = domain.declared.facts
        self.values = value_reader(domain)

    @cached_property
    def _classifiers(self) -> ClaimClassifiers:
        return ClaimClassifiers(self._domain, self._models)

    def prepare(self, texts: Iterable[str], today: date) -> None:
        """Read many texts ahead, since the models are faster when given them together. This is optional."""
        self._classifiers.prepare([each for text in texts for each in statements_in(text, self.values, today)])

    def extract(self, draft: str, truth: Truth, records: Sequence[str] | None = None) -> Extraction:
        statements = [
            each
            for each in statements_in(draft, self.values, truth.today)
            if each.asserts or _is_figure_of_theirs(each)
        ]
        self._classifiers.prepare(statements)
        topics = self._classifiers.topics([statement.masked for statement in statements])
        named = {truth.records[key].collection for key in records or ()}
        stances = self._stances(statements, topics)
        readings: list[Reading] = []
        about: tuple[str, ...] = ()
        for statement, topic, stance in zip(statements, topics, stances, strict=True):
            roles = {number: self._classifiers.roles(statement.in_context, number) for number in statement.values}
            roles = {n: self._of_the_record(each, statement.values[n].type, named) for n, each in roles.items()}
            about = _subject(statement, roles, truth, about)
            without_value = {
                claim: probability
                for claim, probability in stance.items()
                if not self._is_left_to_a_value(claim, statement)
            }
            claims = [without_value | self._vague_claim(statement, topic)]
            for number, span in statement.values.items():
                alternatives = self._value_claims(statement, number, roles[number], topic, stance)
                if isinstance(span.value, Name):
                    readings.append(Reading(statement, alternatives, (), truth.facts))
                else:
                    claims.insert(-1, alternatives)
            for subject in _one_of_each_kind(about, truth):
                facts = _facts_of(statement, subject, truth)
                readings += [Reading(statement, alternatives, subject, facts) for alternatives in claims]
        actions = [(statement, topic.get(ACTION_DONE, 0)) for statement, topic in zip(statements, topics, strict=True)]
        each_record = (self._for_each_record(each, truth, records) for each in readings if each.alternatives)
        return Extraction([reading for each in each_record for reading in each], actions)

    def _of_the_record(self, roles: dict[Role, float], type: str, named: set[str]) -> dict[Role, float]:
        """Take a value beside a record's name for that record's own, as in "your May bill was £22"."""
        own = [name for name, fact in self._facts.items() if fact.of in named and fact.type == type]
        if not own:
            return roles
        likeliest = next((role.fact for role in roles if role.fact in own), own[0])
        moved: dict[Role, float] = {}
        for role, probability in roles.items():
            kept = role if role.fact is None or role.fact in own else Role(likeliest, role.holds)
            moved[kept] = moved.get(kept, 0) + probability
        return dict(sorted(moved.items(), key=lambda each: -each[1]))

    def _for_each_record(self, reading: Reading, truth: Truth, named: Sequence[str] | None) -> Iterator[Reading]:
        """Hold a claim to the records that it names, or else to the one in focus, or else to every one."""
        collections = {claim: getattr(self._facts.get(claim.fact), "of", None) for claim in reading.alternatives}
        likeliest = max(filter(collections.get, collections), key=reading.alternatives.__getitem__, default=None)
        if likeliest is None or (reading.about and named is None):
            yield reading
            return
        every = [record.key for record in truth.records_of(collections[likeliest])]
        in_focus = [truth.record.key] if truth.record and truth.record.key in every else every
        keys = in_focus if named is None else [key for key in named if key in every] or (in_focus if named else [])
        for about in map(truth.about, keys):
            of_the_record = {
                name: fact for name, fact in about.facts.items() if name in self._facts and self._facts[name].of
            }
            facts = of_the_record | reading.facts if reading.about else reading.facts | of_the_record
            yield replace(reading, facts=facts, record=about.record)
        if not keys:
            yield replace(
                reading,
                facts={
                    name: fact for name, fact in reading.facts.items() if not getattr(self._facts.get(name), "of", None)
                },
            )

    def figures_in(self, text: str, truth: Truth) -> Iterator[Reading]:
        """Read the amounts alone, as an article gives them to any customer."""
        about: tuple[str, ...] = ()
        for statement in statements_in(text, self.values, truth.today):
            named = tuple(
                span.value.item
                for number, span in statement.values.items()
                if isinstance(span.value, Name) and f"without ⟦{number}⟧" not in statement.masked.text.lower()
            )
            about = named or (about if statement.continues else ())
            for number, span in statement.values.items():
                if isinstance(span.value, Amount) and span.type != BARE_NUMBER:
                    roles = self._classifiers.roles(statement.in_context, number)
                    yield Reading(statement, self._value_claims(statement, number, roles, {}, {}), about, {})

    def _stances(self, statements: list[Statement], topics: list[dict[str, float]]) -> list[dict[Claim, float]]:
        """Find, for each statement, the facts that it may be affirming or denying."""
        candidates = {
            (row, fact): (statements[row].masked, probability)
            for row, topic in enumerate(topics)
            for fact, probability in topic.items()
            if probability >= _WORTH_A_LOOK
        }
        # A claim can be a small part of a long clause, so a fact that is plain in any stretch of it is read there.
        for row, statement in enumerate(statements):
            for parts, plain in ((statement.stretches, _PLAIN_IN_A_STRETCH), (statement.denials, _LIKELY_THE_TOPIC)):
                for part, topic in zip(parts, self._classifiers.topics(parts), strict=True):
                    fact, probability = next(iter(topic.items()))
                    if probability > plain and topics[row][fact] < _LIKELY_THE_TOPIC:
                        candidates[row, fact] = part, probability
        polar = {
            (row, fact): found
            for (row, fact), found in candidates.items()
            if statements[row].asserts and fact in self._facts and self._facts[fact].meaning
        }
        stances: list[dict[Claim, float]] = [{} for _ in statements]
        affirmations = self._classifiers.affirmations([(clause, fact) for (_, fact), (clause, _) in polar.items()])
        for ((row, fact), (_, probability)), affirmed in zip(polar.items(), affirmations, strict=True):
            stances[row][Claim(fact=fact)] = probability * affirmed
            stances[row][Claim(fact=fact, holds=False)] = probability * (1 - affirmed)
        return stances

    def _is_left_to_a_value(self, claim: Claim, statement: Statement) -> bool:
        """Tell whether a value decides. "Your fee is £0" affirms no fee, and "you don't have X" denies only X."""
        values = [span.value for span in statement.values.values() if span.type == self._facts[claim.fact].type]
        return bool(values) and (claim.holds or isinstance(values[0], Name))

    def _value_claims(
        self,
        statement: Statement,
        number: int,
        roles: dict[Role, float],
        topic: dict[str, float],
        stance: dict[Claim, float],
    ) -> dict[Claim, float]:
        span = statement.values[number]
        before = statement.masked.text.partition(f"⟦{number}⟧")[0]
        if span.type == BARE_NUMBER:
            return self._bare_number_claim(span, topic) if _GIVES_A_BARE_NUMBER.search(before) else {}
        claims: dict[Claim, float] = {}
        for role, probability in roles.items():
            # "The £120 fee is waived" names the fee only to deny it, and the denial is checked as a stance.
            denied = stance.get(Claim(fact=role.fact or "", holds=False), 0) > _SURELY_THE_TOPIC
            if role.fact is None or (denied and not isinstance(span.value, Name)):
                continue
            claim = Claim(
                fact=role.fact,
                holds=role.holds and not span.negated and not denied,
                value=span.value,
                comparison="exactly" if _SETS_A_THRESHOLD.search(before) else span.comparison,
                rounding=span.rounding,
            )
            claims[claim] = claims.get(claim, 0.0) + probability
        return claims

    def _bare_number_claim(self, span: Span, topic: dict[str, float]) -> dict[Claim, float]:
        """Read the likes of "your exit fee is 120" as the topic's value, in the unit that the domain writes."""
        fact, probability = next(iter(topic.items()))
        quantity = self._domain.declared.quantities.get(self._facts[fact].type) if fact in self._facts else None
        if quantity is None or not isinstance(span.value, Amount):
            return {}
        value = Amount(number=span.value.number * quantity.written_size, quantity=self._facts[fact].type)
        return {Claim(fact=fact, value=value, holds=not span.negated, comparison=span.comparison): probability}

    def _vague_claim(self, statement: Statement, topic: dict[str, float]) -> dict[Claim, float]:
        """Make an unverifiable claim of a statement that is about a figure, yet gives none that can be read."""
        if any(not isinstance(span.value, Name) for span in statement.values.values()) or not statement.asserts:
            return {}
        probability = topic.get(UNVERIFIABLE, 0)
        if not statement.values and ADDRESSES_THE_CUSTOMER.search(statement.text):
            probability += sum(
                share for name, share in topic.items() if name in self._facts and not self._facts[name].meaning
            )
        return {Claim(fact=UNVERIFIABLE): probability} if probability > _LIKELY_THE_TOPIC else {}


def _is_figure_of_theirs(statement: Statement) -> bool:
    """Tell whether a question slips in a figure, as in "Shall I raise your 900 GB cap?"."""
    return bool(
        re.search(r"(?i)\b(?:your|that) (?:\w+ ){0,2}(?:\w+ of )?⟦|\bthe (?:\w+ )?⟦\d+⟧ \w", statement.masked.text)
    )


def _subject(
    statement: Statement, roles: dict[int, dict[Role, float]], truth: Truth, earlier: tuple[str, ...]
) -> tuple[str, ...]:
    held = {item.id for item in truth.holdings}
    names = {n: span.value.item for n, span in statement.values.items() if isinstance(span.value, Name)}
    described = [
        item
        for n, item in names.items()
        if next(iter(roles[n])).fact is None
        and not statement.values[n].negated
        and not (len(names) > 1 and re.search(rf"(?i)\b(?:from|than|unlike) ⟦{n}⟧", statement.masked.text))
    ]
    # Where a customer is told about a plan that is theirs, their own facts decide.
    if ADDRESSES_THE_CUSTOMER.search(statement.masked.text) and held.issuperset(described):
        described = []
    if described:
        kinds = {truth.catalog[item].kind for item in described}
        carried = [item for item in earlier if statement.continues and truth.catalog[item].kind not in kinds]
        return (
            tuple(dict.fromkeys([*carried, *described])) if _HYPOTHETICAL.search(statement.text) else tuple(described)
        )
    back_to_customer = names or (
        _ABOUT_THE_CUSTOMER.search(statement.text) and not _HYPOTHETICAL.search(statement.text)
    )
    # An item that would only add to the account, as an add-on does, can stay the subject and hide nothing.
    only_adds = not any(truth.facts[fact].holds for fact in truth.of_items(earlier) if fact in truth.facts)
    return earlier if (statement.continues and not back_to_customer) or (only_adds and not names) else ()


def _one_of_each_kind(about: tuple[str, ...], truth: Truth) -> list[tuple[str, ...]]:
    """List the subjects. What is said of two plans must be true of each, and a plan and an add-on go together."""
    kinds = dict.fromkeys(truth.catalog[id].kind for id in about)
    return list(product(*([id for id in about if truth.catalog[id].kind == kind] for kind in kinds)))


def _facts_of(statement: Statement, about: tuple[str, ...], truth: Truth) -> Facts:
    if later := _date_spoken_of(statement, truth.today):
        truth = replace(truth, today=later)
    if not about:
        return truth.facts
    hypothetical = _HYPOTHETICAL.search(statement.sentence)
    return truth.facts | (truth.if_taken(about) if hypothetical else truth.of_items(about))


def _date_spoken_of(statement: Statement, today: date) -> date | None:
    """Find the day whose facts decide, as in "from 1 December you can leave for free"."""
    for word, number in re.findall(r"(?i)\b(from|after) ⟦(\d+)⟧", statement.masked.text):
        day = statement.values[int(number)].value if int(number) in statement.values else None
        if isinstance(day, Day) and day.month and day.day:
            try:
                return date(day.year or today.year, day.month, day.day) + timedelta(days=word.lower() == "after")
            except ValueError:
                return None
    return None
