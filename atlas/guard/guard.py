"""Gives the verdict on a draft."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from atlas.domain.folder import Domain
from atlas.guard import doubt
from atlas.guard.draft_values import draft_values
from atlas.guard.evidence import Evidence, squeezed
from atlas.guard.explanation import checked_claim
from atlas.guard.extractor import ClaimExtractor, Extraction, Reading
from atlas.guard.findings import Breach, Check, CheckedClaim
from atlas.guard.provenance import unsourced_figures, unsourced_text
from atlas.guard.receipts import has_receipt
from knowledge.text import sentences
from oracle.calculations import FactOf, facts_in
from oracle.facts import Amount, Day, Name, Value
from oracle.truth import Truth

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
        evidence = evidence or Evidence((), is_complete=False)
        extraction = self._extractor.extract(draft, truth, evidence)
        decided = [
            (each, found) for each in extraction.readings if (found := _decided(each, extraction, truth, evidence))
        ]
        claims = [checked_claim(found, each.statement, draft, self._domain.declared, truth) for each, found in decided]
        confirmed = {each.value for each, found in decided if each.value and found.is_confirmed}
        breaches = [*self._unsourced(draft, confirmed, extraction, evidence, truth)] if evidence.is_complete else []
        breaches += [
            Breach(rule="action_not_performed", text=statement.text, span=statement.span_in(draft))
            for statement in extraction.actions
            if not evidence.is_the_providers(statement.sentence)
            and not has_receipt(statement, evidence.receipts, draft_values(self._domain), truth.today)
        ]
        return Check(claims=_without_repeats(claims), breaches=breaches)

    def is_so(self, statement: str, truth: Truth, facts: Collection[str]) -> bool | None:
        """Rule on a statement that plainly claims something of these facts. Otherwise give None."""
        readings = self._extractor.extract(statement, truth).readings
        plain = [(each, verdict) for each in readings if (verdict := doubt.plain_verdict(each, truth, facts))]
        terms = [it for each, _ in plain for claim in each.likeliest.claims for it in facts_in(claim.calculation)]
        placed = {each.value for each, _ in plain}
        placed |= {Name(item=id) for term in terms for id in (*term.items, *term.supposing.taking)}
        placed |= {Name(item=item.id) for item in truth.holdings}
        placed |= {
            each.value for each in readings if isinstance(each.value, Day) and any(it.supposing.on for it in terms)
        }
        # A value that is part of no claim may change what the statement means.
        if not plain or any(span.value not in placed for each in readings for span in each.statement.values.values()):
            return None
        return all(verdict == "confirmed" for _, verdict in plain)

    def other_customers_in(self, text: str, customer: str) -> list[str]:
        if not self._domain.has_accounts:
            return []
        ids = {spelling for word in _MAY_BE_AN_ID.findall(text) for spelling in (word, word.upper())} - {customer}
        return sorted(id for id in ids if self._domain.source.account(id) is not None)

    def _unsourced(
        self, draft: str, confirmed: set[Value], extraction: Extraction, evidence: Evidence, truth: Truth
    ) -> Iterator[Breach]:
        draft, values = _without_the_worked(draft, evidence), draft_values(self._domain)
        # The customer's own figure may be repeated as theirs, but it vouches for nothing.
        asked = {span.value for span in values.in_sentence(evidence.question, truth.today)[1]}
        known = (
            confirmed | (asked & extraction.unclaimed) | {it for fact in truth.facts.values() for it in fact.values[:1]}
        )
        yield from unsourced_figures(draft, known, evidence, values, truth)
        yield from unsourced_text(draft, evidence, truth)
        for customer in self.other_customers_in(draft, truth.account.id):
            yield Breach.at(customer, draft, "other_customer")


def _without_the_worked(draft: str, evidence: Evidence) -> str:
    """Blank out the sentences that the oracle itself worked out. The rest keep their places."""

    def blanked(line: str) -> str:
        for each in filter(evidence.is_worked, sentences(line)):
            line = re.sub(rf"(?<!\S){re.escape(each)}(?!\S)", lambda found: " " * len(found[0]), line, count=1)
        return line

    return "\n".join(map(blanked, draft.split("\n")))


def _decided(reading: Reading, extraction: Extraction, truth: Truth, evidence: Evidence) -> doubt.Ruled | None:
    statement = reading.statement
    if isinstance(reading.value, Amount) and reading.likeliest.claims[0].fact in evidence.asked_for:
        return doubt.decided(reading, truth, doubt.MOST_DOUBT)
    if evidence.is_the_providers(statement.sentence):
        # An article does no sums for this customer.
        plain = [each for each in reading.meanings if isinstance(each.claims[0].calculation, FactOf)]
        quoted = replace(reading, meanings=plain)
        return doubt.decided(quoted, truth, doubt.MOST_DOUBT_OF_A_QUOTE) if plain and _could_mislead(quoted) else None
    # A figure of an action is held to its receipt, and one that rewords a source is much like a quote.
    words = [statement.whole.words[n] for n, span in statement.figures.items() if span.value == reading.value]
    is_vouched_for = words and (statement in extraction.actions or evidence.gives(words[0], statement.text))
    # So is a passage's rule in other words, unless it is about a fact that the turn was asked for.
    is_an_aside = reading.value is None and reading.likeliest.claims[0].fact not in evidence.facts
    is_vouched_for = is_vouched_for or (is_an_aside and evidence.rewords(statement.sentence))
    return doubt.decided(reading, truth, doubt.MOST_DOUBT_OF_A_QUOTE if is_vouched_for else doubt.MOST_DOUBT)


def _could_mislead(quoted: Reading) -> bool:
    """Tell whether a quote could be taken to be about this customer. An article cannot know their dates or holdings."""
    statement, term = quoted.statement, next(facts_in(quoted.likeliest.claims[0].calculation))
    if isinstance(quoted.value, Name | Day):
        return False
    stands_alone = squeezed(statement.text) == squeezed(statement.sentence) and not statement.whole.in_list
    return stands_alone or bool(quoted.value and term.items) or "you" in statement.masked.text.lower()


def _without_repeats(claims: list[CheckedClaim]) -> list[CheckedClaim]:
    """Drop a claim that another implies, as "your cap is 500 GB" implies that there is a cap."""
    valued = {(claim.text, claim.fact, claim.verdict) for claim in claims if claim.value}
    return [claim for claim in claims if claim.value or (claim.text, claim.fact, claim.verdict) not in valued]
