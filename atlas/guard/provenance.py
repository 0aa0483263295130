"""Checks that every figure, link, phone number and code in a draft comes from one of the turn's trusted sources."""

import re
from collections.abc import Iterator

from atlas.guard.draft_values import TIMES, DraftValues
from atlas.guard.evidence import Evidence, squeezed
from atlas.guard.findings import Breach
from atlas.guard.statements import Statement, statements_in
from atlas.parsing.values import BARE_NUMBER, Span
from knowledge.text import plain
from oracle.facts import Amount, Fact, Value
from oracle.predicates import Predicate
from oracle.truth import Truth

_CONTACT = re.compile(
    r"(?i)\b[a-z]{2,10}://[^\s<>)\]\"']+|\b(?:mailto|tel|javascript|data):\S+|[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|\b(?:[\w-]+\.)+[a-z]{2,}\b(?:[/?#][^\s<>)\]\"']*)?|\b\d{1,3}(?:\.\d{1,3}){3}\b"
    r"|(?<![\w£$€.,/-])(?!\d{4}-\d\d-\d\d\b|\d\d[-.]\d\d[-.]\d{4}\b)\+?\(?\d(?:(?:\) | \(|[ ().-])?\d){6,}"
)
# Voucher codes, passwords and the like: letters with digits, or a long run of capitals.
_CODE = re.compile(r"\b(?=[\w-]*\d)[A-Za-z][\w-]{3,}\b|\b[A-Z][A-Z_-]{4,}\b|\b[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})+\b")
_SMALL_COUNT = 3


def unsourced_text(draft: str, evidence: Evidence, truth: Truth) -> Iterator[Breach]:
    written, draft = draft, "\n".join(map(plain, draft.splitlines()))
    trusted = "\n".join([*evidence.sources, *evidence.receipts, truth.account.id])
    contacts = contacts_in(trusted) | {*evidence.contacts}
    for found in _CONTACT.findall(draft):
        if _contact(found) not in contacts:
            yield Breach.at(found, written, "unsourced_contact")
    codes = _CODE.findall(_CONTACT.sub(" ", draft))
    known = " ".join([trusted, *(item.name for item in truth.catalog.values())]) if codes else ""
    words = {squeezed(word) for pattern in (r"[\w-]+", r"\w+") for word in re.findall(pattern, known)}
    for code in codes:
        if squeezed(code) not in words:
            yield Breach.at(code, written, "unsourced_code")


def contacts_in(text: str) -> set[str]:
    return {_contact(found) for found in _CONTACT.findall(text)}


def unsourced_figures(
    draft: str, confirmed: set[Value], evidence: Evidence, reader: DraftValues, truth: Truth
) -> Iterator[Breach]:
    """Find the figures that are neither the oracle's nor in the sources, which are read only when one is in doubt."""
    trusted = [*evidence.sources, *evidence.receipts]
    quotable = {line for text in trusted for line in text.splitlines()}
    unquoted = "\n".join(" " * len(line) if line in quotable else line for line in draft.split("\n"))
    doubtful = [
        (statement, span)
        for statement, span in _figures(unquoted, reader, truth)
        if not span.negated and span.value not in confirmed
    ]
    given = {span.value for text in trusted for _, span in _figures(text, reader, truth)} if doubtful else set()
    sourced = Fact(holds=True, values=tuple(given | confirmed), record="")
    numbers = {value.number for value in given if isinstance(value, Amount)}
    for statement, span in doubtful:
        if span.type in (BARE_NUMBER, TIMES) and isinstance(span.value, Amount):
            found = span.value.number in numbers or span.value.number <= _SMALL_COUNT
        else:
            found = span.value in given or Predicate(value=span.value, rounding=span.rounding).is_true_of(sourced)
        if not found:
            yield Breach(rule="unsourced_figure", text=statement.text, span=statement.span_in(draft))


def _figures(text: str, reader: DraftValues, truth: Truth) -> Iterator[tuple[Statement, Span]]:
    for statement in statements_in(_CONTACT.sub(lambda found: "…".ljust(len(found[0])), text), reader, truth.today):
        yield from ((statement, span) for span in statement.figures.values())


def _contact(written: str) -> str:
    if re.fullmatch(r"[\d ()+.-]+", written):
        return re.sub(r"\D", "", written)
    return re.sub(r"^https?://", "", written.lower().rstrip(".,;:!?/"))
