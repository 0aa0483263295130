"""Gives the verdict on a draft.

The guard fails closed. It does not act on its best guess at what a statement means: it adds up the probabilities
of every meaning that the oracle cannot confirm, and holds the draft when that doubt is more than slight.
"""

import re
from collections.abc import Collection, Iterator, Sequence

from atlas.domain.folder import Domain
from atlas.domain.phrasing import Phrasing
from atlas.guard.extractor import ClaimExtractor, Reading
from atlas.guard.findings import Breach, Check, CheckedClaim
from atlas.guard.provenance import Evidence, squeezed, unsourced_figures, unsourced_text
from atlas.guard.reader import ADDRESSES_THE_CUSTOMER
from atlas.guard.subjects import Section, sections_of
from atlas.parsing.values import value_reader
from knowledge.text import sentences
from oracle.claims import Claim, Ruling, Verdict, rule
from oracle.facts import Amount, Day, Facts, Name, Value
from oracle.truth import Truth

_MOST_DOUBT = 0.2
# A figure that is right for the fact it probably gives leaves less to be wrong about.
_MOST_DOUBT_OF_A_FITTING_VALUE = 0.5
# Items are named far more often to describe them than to say whose they are.
_MOST_DOUBT_OF_A_NAME = 0.4
# The provider's own words mostly speak of customers in general, so they are held only when plainly wrong.
_MOST_DOUBT_OF_A_QUOTE = 0.8
_SURELY_AN_ACTION = 0.5
_PLAIN_CLAIM = 0.75
# Where accounts are numbered from 1, most short numbers are somebody's, so one counts only when it is called an id.
_MAY_BE_AN_ID = re.compile(
    r"(?i)(?<![\w£$€-])(?:(?=[\w-]*[a-z])(?=[\w-]*\d)[\w-]+|\d[\d-]{4,}\b"
    r"|(?:(?<=account )|(?<=customer )|(?<=member )|(?<=number )|(?<=\bid )|(?<=#))\d+\b)"
)


class Guard:
    def __init__(self, domain: Domain, extractor: ClaimExtractor) -> None:
        self._domain, self._extractor = domain, extractor

    def check(self, draft: str, truth: Truth, evidence: Evidence | None = None) -> Check:
        """Check a draft against the oracle, and against the turn's evidence if there is any."""
        sections = sections_of(_without(evidence.worked if evidence else (), draft), self._domain, truth)
        read = [(each, self._extractor.extract(each.text, truth, each.records)) for each in sections]
        stated = {
            likely.fact
            for _, extraction in read
            for reading in extraction.readings
            if (likely := _likeliest(reading)).value
            and likely.holds
            and rule(likely, reading.facts).verdict == "confirmed"
        }
        base = truth.of_items([item.id for item in truth.holdings[:1]])
        explained = {fact: base[fact] for fact in stated if fact in base}
        claims, unperformed = [], []
        for section, extraction in read:
            quotable = _quotable(section, evidence)
            claims += [
                claim for each in extraction.readings if (claim := self._judged(each, truth, explained, quotable))
            ]
            unperformed += [
                Breach(rule="action_not_performed", text=statement.text)
                for statement, probability in extraction.actions
                if probability > _SURELY_AN_ACTION and squeezed(statement.sentence) not in quotable
            ]
        text = "\n".join(section.text for section in sections)
        breaches = [*self._breaches(text, claims, evidence, truth), *unperformed] if evidence else []
        return Check(claims=_without_repeats(claims), breaches=breaches)

    def is_so(self, statement: str, truth: Truth, facts: Collection[str]) -> bool | None:
        """Rule on a statement that plainly claims something of these facts. Otherwise give None."""
        sections = sections_of(statement, self._domain, truth)
        readings = [it for each in sections for it in self._extractor.extract(each.text, truth, each.records).readings]
        ruled = [(each, verdict) for each in readings if (verdict := _plain_verdict(each, facts))]
        placed = {
            value for each, _ in ruled for value in (_likeliest(each).value, *(Name(item=id) for id in each.about))
        }
        # A value that is part of no claim may change what the statement means.
        if not ruled or any(span.value not in placed for each in readings for span in each.statement.values.values()):
            return None
        return all(verdict == "confirmed" for _, verdict in ruled)

    def other_customers_in(self, text: str, customer: str) -> list[str]:
        if not self._domain.has_accounts:
            return []
        ids = {spelling for word in _MAY_BE_AN_ID.findall(text) for spelling in (word, word.upper())} - {customer}
        return sorted(id for id in ids if self._domain.source.account(id) is not None)

    def _judged(self, reading: Reading, truth: Truth, explained: Facts, quotable: str) -> CheckedClaim | None:
        rulings = {claim: _ruling(claim, reading.facts, explained) for claim in reading.alternatives}
        doubted = {
            claim: probability
            for claim, probability in reading.alternatives.items()
            if rulings[claim].verdict != "confirmed"
        }
        likeliest = _likeliest(reading)
        if squeezed(reading.statement.sentence) in quotable:
            if not _could_mislead(reading, likeliest, truth):
                return None
            most_doubt = _MOST_DOUBT_OF_A_QUOTE
        elif likeliest.value and likeliest.holds and likeliest not in doubted:
            most_doubt = _MOST_DOUBT_OF_A_FITTING_VALUE
        elif isinstance(likeliest.value, Name):
            most_doubt = _MOST_DOUBT_OF_A_NAME
        else:
            most_doubt = _MOST_DOUBT
        if sum(doubted.values()) > most_doubt:
            claim = max(doubted, key=doubted.__getitem__)
        elif likeliest not in doubted and reading.alternatives[likeliest] > 1 - sum(reading.alternatives.values()):
            claim = likeliest
        else:
            return None
        return CheckedClaim(
            text=reading.statement.text,
            **claim.model_dump(include={"fact", "holds", "value"}),
            about=reading.about,
            **rulings[claim].model_dump(),
            truth=self._in_words(claim.fact, reading, truth) if claim in doubted else None,
        )

    def _in_words(self, fact: str, reading: Reading, truth: Truth) -> str | None:
        item = next(iter(reading.about), None)
        return Phrasing(self._domain.declared, truth.catalog, reading.record).sentence(fact, reading.facts, item)

    def _breaches(self, draft: str, claims: list[CheckedClaim], evidence: Evidence, truth: Truth) -> Iterator[Breach]:
        confirmed: set[Value] = {claim.value for claim in claims if claim.value and claim.verdict == "confirmed"}
        confirmed |= {value for fact in truth.facts.values() for value in fact.values[:1]}
        yield from unsourced_figures(draft, confirmed, evidence, value_reader(self._domain), truth)
        yield from unsourced_text(draft, evidence, truth)
        for customer in self.other_customers_in(draft, truth.account.id):
            yield Breach(rule="other_customer", text=customer)


def _without(worked: Sequence[str], draft: str) -> str:
    """Leave out the sentences that the oracle itself worked out."""
    known = {each for text in worked for each in sentences(text)}
    lines = (" ".join(each for each in sentences(line) if each not in known) for line in draft.splitlines())
    return "\n".join(lines) if known else draft


def _quotable(section: Section, evidence: Evidence | None) -> str:
    """Give what a section may quote. A quote is still one when a record's name has been taken out of it."""
    quotable = evidence.quotable if evidence else ""
    is_a_quote = section.as_written and squeezed(section.as_written) in quotable
    return f"{quotable} {squeezed(section.text.splitlines()[0])}" if is_a_quote else quotable


def _plain_verdict(reading: Reading, facts: Collection[str]) -> Verdict | None:
    shares: dict[Verdict, float] = {"confirmed": 0, "contradicted": 0, "unverifiable": 0}
    for claim, probability in reading.alternatives.items():
        shares[rule(claim, reading.facts).verdict if claim.fact in facts else "unverifiable"] += probability
    return next((each for each in shares if shares[each] >= _PLAIN_CLAIM and each != "unverifiable"), None)


def _ruling(claim: Claim, facts: Facts, explained: Facts) -> Ruling:
    """Rule on a claim. Beside the customer's true figure the plan's own may stand, as in "from 500 GB to 750 GB"."""
    ruling = rule(claim, facts)
    if ruling.verdict != "confirmed" and isinstance(claim.value, Amount) and claim.holds:
        as_background = rule(claim, explained)
        return as_background if as_background.verdict == "confirmed" else ruling
    return ruling


def _could_mislead(quoted: Reading, claim: Claim, truth: Truth) -> bool:
    """Tell whether a quote could be taken to be about this customer. An article cannot know their dates or holdings."""
    statement = quoted.statement
    if isinstance(claim.value, Name | Day):
        return False
    stands_alone = squeezed(statement.text) == squeezed(statement.sentence) and not statement.in_list
    figure_of_an_item = claim.value is not None and claim.fact in truth.of_items(quoted.about)
    return stands_alone or figure_of_an_item or bool(ADDRESSES_THE_CUSTOMER.search(statement.masked.text))


def _likeliest(reading: Reading) -> Claim:
    return max(reading.alternatives, key=reading.alternatives.__getitem__)


def _without_repeats(claims: list[CheckedClaim]) -> list[CheckedClaim]:
    """Drop a claim that another implies, as "your cap is 500 GB" implies that there is a cap."""
    valued = {(claim.text, claim.fact, claim.verdict) for claim in claims if claim.value}
    return [claim for claim in claims if claim.value or (claim.text, claim.fact, claim.verdict) not in valued]
