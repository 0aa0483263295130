"""Decides whether a receipt bears out a claim to have done something.

It compares words and values, with no model, and fails closed: a wording that it cannot match is no receipt.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from atlas.guard.statements import Statement
from atlas.parsing.normalization import LIST_MARKER, lines_of, sentences_of
from atlas.parsing.values import BARE_NUMBER, Span, ValueReader
from knowledge.text import stems
from oracle.facts import Fact, Name
from oracle.predicates import Predicate

# The first word of each stands for the rest. An action that is not here matches only its own stem.
_ACTIONS = (
    "refund reimburse repaid",
    "credit",
    "book schedule arrange reserve appointment",
    "cancel cancellation terminate",
    "add activate activation enable",
    "remove removal deactivate disable delete",
    "change move switch update amend",
    "restart reboot",
    "suspend suspension pause freeze froze frozen",
    "resume unfreeze unfroze unfrozen reactivate",
    "send sent dispatch",
    "open raise log create",
    "pay paid payment",
    "reverse reversal revert undo undone void revoke",
    "request submit",
    "waive waiver",
    "reset",
    "renew renewal",
    "order",
    "charge",
)
_SYNONYMS = {stem: stems(group)[0] for group in (*_ACTIONS, "engineer technician") for stem in stems(group)}
_ACTION_NAMES = {stems(group)[0] for group in _ACTIONS}
# "Booking cancelled" and "refund request" name an action that they do not report.
_OVERRIDING = set(stems("cancel remove suspend reverse request"))
_PHRASES = {
    r"\b(?:switch|turn)\w*(?: \w+){0,3}? back on\b": "resumed",
    r"\b(?:switch|turn)\w* on\b": "added",
    r"\b(?:switch|turn)\w* off\b": "removed",
    r"\brefund(?: of)?(?: was| has been)? (?:sent|paid)\b|\b(?:sent|paid)(?: you)? (?:a|the|your) refund\b": "refunded",
    r"\bcredit(?: of)?(?: was| has been)? added\b|\badded (?:a|the|your) credit\b": "credited",
    r"\b(?:gone|went) ahead\b|\bas (?:you )?(?:requested|asked)\b|\b(?:good|great) news\b|\bon your behalf\b": "",
    r"\b(?:to|on|from) your account\b": "",
    r"\b(?:put|gone|went) through\b|\btaken care of\b|\ball set\b": "done",
}
_SUCCESS = (
    "issued processed completed complete done made applied confirmed actioned placed sorted "
    "success successful successfully succeeded ok true"
)
_SMALL_WORDS = (
    "i ive im we weve you youre youve your our my it its that thats this the a an has have had is are am was were "
    "be been being to of for from on in at with and also now just already all so as"
)
_NO_CONTENT = set(stems(f"{_SUCCESS} {_SMALL_WORDS}"))
_PARTICIPLE = re.compile(
    r"(?<!\bthe )(?<!\byour )(?<!\ba )\b(?:\w{2,}(?<!e)ed|sent|paid|repaid|reset|set|(?:un)?frozen?|undone|taken|put)\b"
)
_FAILED = re.compile(
    r"(?i)\b(?:fail\w*|errors?|exception|unsuccessful\w*|declined|denied|refused|rejected|unable|cannot|invalid"
    r"|ineligible|insufficient|false|null|none|pending|queued|awaiting|aborted|incomplete|timed? ?out|roll\w* ?back"
    r"|dry.run|preview|simulated|on hold|in progress)\b"
)
_DENIED = re.compile(r"(?i)\b(?:not|never|nothing)\b|n't\b")
_TAKEN_BACK = re.compile(r"(?i)\b(?:cancell?ed|reversed|reverted|undone|voided|revoked|withdrawn|expired)\b")
_UNSETTLED = re.compile(
    r"(?i)\b(?:no|will|would|can|could|(?-i:may)|might|shall|should|must|if|once|when|unless|to be|being|needs?)\b"
    r"|'ll\b|\?"
)
_JOINT = re.compile(r"(?i)([,;] (?:and |then |but )?| (?:and|then|but) )")
_OLD_VALUE = re.compile(r"(?i)\b(?:from|replacing|previously)(?: the| your)? $")


@dataclass(frozen=True)
class _Report:
    """What one clause says was done."""

    words: set[str]
    verbs: set[str]
    """Those of its words that are in the past tense."""
    is_done: bool
    values: list[tuple[Span, bool]]
    """Each with whether it is the old one, as in "moved from Home Saver"."""


def has_receipt(statement: Statement, receipts: Sequence[str], reader: ValueReader, today: date) -> bool:
    """Tell whether one clause of a receipt reports the same action, with every value that the claim gives."""
    standing = [_sentences(receipt) for receipt in receipts if not _FAILED.search(_spaced(receipt))]
    if any(_tokens(statement.sentence) == _tokens(each) for receipt in standing for each in receipt):
        return True
    reports = [report for receipt in standing for report in _reports(receipt, reader, today)]
    claims = [_claim(statement, reader, today), *_further_claims(statement, reader, today)]
    return all(any(_bears_out(report, claim) for report in reports) for claim in claims)


def _bears_out(receipt: _Report, claim: _Report) -> bool:
    own_actions = receipt.verbs | (receipt.words & _OVERRIDING)
    same_action = bool(claim.words) and own_actions <= claim.words <= receipt.words
    return same_action and all(_holds(receipt, span, is_old, claim) for span, is_old in claim.values)


def _holds(receipt: _Report, stated: Span, is_old: bool, claim: _Report) -> bool:
    given = [span for span, old in receipt.values if span.type == stated.type and old == is_old and not span.negated]
    if not isinstance(stated.value, Name) and stated.type != BARE_NUMBER:
        # In "refunded £20 of the £50 charge" only the first figure is the action's.
        given = given[: sum(span.type == stated.type and old == is_old for span, old in claim.values)]
    fact = Fact(holds=True, values=tuple(span.value for span in given if span.comparison == "exactly"), record="")
    said = Predicate(value=stated.value, comparison=stated.comparison, rounding=stated.rounding)
    return not stated.negated and said.is_true_of(fact)


def _claim(statement: Statement, reader: ValueReader, today: date) -> _Report:
    sentence = reader.with_digits(statement.sentence)
    if not _report(statement.text, reader, today).words:
        # The "Done" of "Done, I've refunded you" claims what its sentence does.
        return _report(sentence, reader, today)
    # A value may stand in a clause of its own, as in "I've added Data Boost and Static IP".
    text, parts = statement.text, _JOINT.split(sentence.partition(statement.text)[2])
    for joint, part in zip(["", *parts[1::2]], parts[::2], strict=True):
        if _report(part, reader, today).words:
            break
        text += joint + part
    claim = _report(text, reader, today)
    read = {span.value for span, _ in claim.values}
    claim.values.extend((span, False) for span in statement.values.values() if span.value not in read)
    return claim


def _further_claims(statement: Statement, reader: ValueReader, today: date) -> Iterator[_Report]:
    """Read the "and booked an engineer" that may follow. With no subject, it does not look like a claim by itself."""
    rest = reader.with_digits(statement.sentence).partition(statement.text)[2]
    for part in _JOINT.split(rest)[2::2]:
        if _PARTICIPLE.match(re.sub(r"^(?:also|just) ", "", part)) and (claim := _report(part, reader, today)).words:
            yield claim


def _reports(receipt: list[str], reader: ValueReader, today: date) -> Iterator[_Report]:
    """Read the clauses of a receipt that report something as done."""
    if any(map(_DENIED.search, receipt)):
        return
    clauses = [
        (sentence, clause) for sentence in receipt for clause in _clauses(reader.with_digits(sentence), reader, today)
    ]
    for position, (sentence, clause) in enumerate(clauses):
        report = _report(clause, reader, today)
        is_taken_back = any(_TAKEN_BACK.search(later) for _, later in clauses[position + 1 :])
        if report.is_done and not is_taken_back and not _UNSETTLED.search(sentence):
            yield report


def _clauses(sentence: str, reader: ValueReader, today: date) -> list[str]:
    """Cut between two actions, so that one cannot borrow the other's values."""

    def acts(text: str) -> bool:
        report = _report(text, reader, today)
        return bool(report.verbs or report.words & _ACTION_NAMES)

    first, *rest = _JOINT.split(sentence)
    clauses = [first]
    for joint, part in zip(rest[::2], rest[1::2], strict=True):
        if acts(part) and acts(clauses[-1]):
            clauses.append(part)
        else:
            clauses[-1] += joint + part
    return clauses


def _report(text: str, reader: ValueReader, today: date) -> _Report:
    spans = reader.read(text, today)
    values = [(span, bool(_OLD_VALUE.search(text[: span.start]))) for span in spans]
    for span in reversed(spans):
        text = f"{text[: span.start]} {text[span.end :]}"
    text = " ".join(_tokens(text))
    for phrase, meaning in _PHRASES.items():
        text = re.sub(phrase, meaning, text)
    verbs = _meanings(" ".join(_PARTICIPLE.findall(text)))
    return _Report(_meanings(text), verbs, bool(verbs or {*text.split()} & {*_SUCCESS.split()}), values)


def _meanings(text: str) -> set[str]:
    # A time or a reference is one word, or 10:30 would match 30:10.
    words = stems(re.sub(r"(?<=\d)[.:-](?=\d)", "_", text))
    return {_SYNONYMS.get(word, word) for word in words if word not in _NO_CONTENT}


def _tokens(text: str) -> list[str]:
    return re.findall(r"[£$€%]|\w+(?:(?<=\d)[.:-]\d+\w*)*", re.sub("['’]", "", text.lower()))


def _sentences(receipt: str) -> list[str]:
    # An indented JSON object is one report, however many lines it takes.
    text = " ".join(receipt.split()) if receipt.lstrip().startswith("{") else receipt
    return [each for line in lines_of(_spaced(text)) for each in sentences_of(LIST_MARKER.sub("", line))]


def _spaced(text: str) -> str:
    """Write a program's names, such as refund_failed and refundFailed, as words."""
    return re.sub(r"(?<=[a-z])_(?=[a-z])|(?<=[A-Z])_(?=[A-Z])|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text)
