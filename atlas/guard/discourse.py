"""Follows a draft's subject and supposition from each statement to the next, through sentences, lists and tables."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from atlas.guard.draft_values import TIMES
from atlas.guard.fact_words import FactWords
from atlas.guard.grammar import Uses
from atlas.guard.statements import Statement
from atlas.guard.subjects import Subject
from atlas.guard.suppositions import A_NEW_CASE, SUPPOSES, Suppositions
from atlas.guard.terms import Terms
from oracle.facts import Name

PRONOUN = re.compile(
    r"(?i)^(?:\w+(?: \w+){0,2}, |(?:and|but|so) )?(?P<word>it|its|they|their|theirs|both|each|(?:that|this)(?: one)?"
    r"|these|the (?:first|former|second|latter))\b"
)
_STANDARD = re.compile(
    r"(?i)\b(?P<marker>than|compared (?:with|to)|versus|vs|(?:un)?like(?= ⟦| your)|instead of|against"
    r"|above|below|exceed(?:s|ed)?|short of|in contrast (?:to|with)"
    r"|from(?= ⟦| your)|(?:same\b[^,]*?|as(?: \w+){1,3}) as|between)\b"
    r"(?P<standard>(?:(?! to (?:the )?⟦| is | has ).)*?)(?=,|$| to | is | has )"
)
_ACTUAL = re.compile(
    r"(?i)\byour (?:\S+ ){1,3}(?:is|are|has|was|does)(?:n't)?\b"
    r"|\byou(?:'re|'ve| are| have| currently| still)\b(?! to\b)"
)
_THEIR_OWN = re.compile(r"(?i)\b(?:yours|your (?:own|current|existing|present|account)|currently|so far|this cycle)\b")


@dataclass(frozen=True)
class Context:
    subject: Subject
    standard: Subject | None = None
    """What the subject is compared with, if that is said."""
    marker: str = ""
    """The words that bring in the standard, such as "than" or "unlike"."""
    compared: frozenset[int] = frozenset()
    """The placeholders that belong to the standard."""
    earlier: tuple[Subject, ...] = ()
    """The items and records that were named before, one by one, the latest first."""
    antecedent: str = ""
    """What "it" would stand for."""
    is_plain: bool = True
    """Whether the sentence names its subject or points back to it."""


class Discourse:
    def __init__(self, terms: Terms, words: FactWords) -> None:
        self._terms, self._words = terms, words
        self._last = Context(Subject())
        self._heading = Subject()
        self._named: list[Subject] = []
        self._antecedent, self._suppositions = "", Suppositions(terms, words)

    def follow(self, statement: Statement, uses: Uses) -> Context:
        """Place the next statement, given what each of its figures is doing."""
        text, goes_on, last = statement.clause.text, statement.position > 0, self._last
        found = self._standard_in(statement)
        own = text[: found.start("standard")] + text[found.end("standard") :] if found else text
        before = self._heading if statement.whole.in_list and not goes_on else last.subject
        subject = self._subject(statement, own, before)
        keeps_supposing = (subject.is_supposed and not A_NEW_CASE.match(text)) or PRONOUN.match(text)
        kept = before if goes_on or (keeps_supposing and not subject.is_actual) else Subject()
        subject = self._suppositions.added_to(subject, statement, uses, kept)
        is_plain = bool(
            found or self._names(statement, own) != Subject() or PRONOUN.match(text) or "you" in own.lower()
        )
        context = Context(
            subject,
            earlier=tuple(reversed(self._named)),
            antecedent=self._antecedent,
            is_plain=is_plain or (goes_on and last.is_plain) or statement.whole.in_list,
        )
        if found:
            compared = frozenset(statement.whole.spans_in(found["standard"]))
            standard = self._standard(statement, found["standard"], subject)
            marker = "unlike" if "contrast" in found["marker"] else found["marker"].lower()
            context = replace(context, standard=standard, marker=marker, compared=compared)
        elif goes_on and last.marker.endswith("like"):
            context = replace(context, standard=last.standard, marker=last.marker)
        elif goes_on and last.subject.items in ((), subject.items):
            context = replace(context, standard=last.standard)
        self._remember(statement, context)
        return context

    def _standard_in(self, statement: Statement) -> re.Match[str] | None:
        text = statement.clause.text
        found = [each for each in _STANDARD.finditer(text) if each["marker"] != "between" or "you" in each["standard"]]
        for number in (n for n, span in statement.values.items() if span.type == TIMES):
            found += re.finditer(rf"(?P<marker>⟦{number}⟧)(?P<standard>.*)", text)
        for each in found:
            if self._names(statement, each["standard"]) != Subject() or re.search(
                r"you|\b(?:its|our)\b", each["standard"]
            ):
                return each
        return None

    def _standard(self, statement: Statement, text: str, subject: Subject) -> Subject:
        # In "between your plan and X", the second is the subject.
        first = text.partition(" and ")[0]
        text = first if "you" in first else text
        named = self._names(statement, text)
        named = named if named != Subject() else self._group(text.replace("any of", "all"), None) or named
        facts = self._words.named_in(text)
        return replace(
            named,
            records=named.records or subject.records,
            is_addressed="you" in text or not named.items,
            fact=facts[0] if facts and self._words.scores(text)[facts[0]] >= 0.9 else None,
        )

    def _names(self, statement: Statement, text: str) -> Subject:
        items, records = [], []
        for number, span in statement.whole.spans_in(text).items():
            if isinstance(span.value, Name) and number in statement.whole.records:
                records += span.value.item.split() or [f"{span.type}/"]
            elif isinstance(span.value, Name) and not span.negated:
                items.append(span.value.item)
        return Subject(tuple(dict.fromkeys(items)), tuple(dict.fromkeys(records)))

    def _subject(self, statement: Statement, own: str, before: Subject) -> Subject:
        terms, whole, goes_on = self._terms, statement.whole, statement.position > 0
        named, pronoun = self._names(statement, own), PRONOUN.match(own)
        is_supposed = bool(SUPPOSES.search(statement.clause.in_full)) or (goes_on and before.is_supposed)
        is_actual = bool(_ACTUAL.search(own)) and not is_supposed
        records = (*named.records, *(key for key in before.records if key.partition("/")[0] not in named.collections))
        quantifier: Literal["every", "any"] | None = None
        if before.quantifier == "every" and not named.records:
            quantifier = "every"
        for name, collection in terms.declared.collections.items():
            nouns = [collection.one, *collection.also_called, *["them"] * bool(before.quantifier)]
            if (found := _quantified(whole.unmasked(own), nouns)) and name not in named.collections:
                records = tuple(key for key in records if not key.startswith(f"{name}/"))
                quantifier = "any" if found["any"] else "every"
        guess = False
        if named.items:
            kinds = set(map(terms.kind, named.items))
            stays = (goes_on and not named.records) or (is_supposed and before.is_supposed and not whole.in_list)
            items = (*(id for id in before.items if stays and terms.kind(id) not in kinds), *named.items)
            if whole.opens_with_a_name and not (named.records or goes_on):
                records = ()
        elif group := self._group(own, pronoun):
            items, records = group.items, group.records or records
        elif self._turns_back(statement, own, before, is_supposed, is_actual) or (named.records and not goes_on):
            items = ()
        else:
            items = before.items
            points_back = pronoun or re.search(r"(?i)\bit\b", own)
            guess = before.is_a_guess if goes_on else not (points_back or is_supposed or whole.in_list)
        return Subject(
            items,
            records,
            is_supposed=is_supposed,
            is_actual=is_actual,
            is_addressed="you" in whole.text.lower() or (not named.items and before.is_addressed),
            is_a_guess=guess,
            is_combined=bool(named.items and re.search(r"(?i)\b(?:with|plus|including) ⟦", own)),
            quantifier=quantifier,
        )

    def _turns_back(self, statement: Statement, own: str, before: Subject, is_supposed: bool, is_actual: bool) -> bool:
        """Tell whether a statement that names no item leaves the last one, and speaks of the customer again."""
        kinds = "|".join(self._terms.kind(id).replace("_", "-") for id in before.items)
        if PRONOUN.match(own) and not re.match(r"(?i)(?:that|this) (?:means|is why)", own):
            return False
        if is_supposed:
            return statement.position == 0 and bool(A_NEW_CASE.match(own))
        if is_actual or _THEIR_OWN.search(own) or re.search(rf"(?i)\byour (?:{kinds})\b", own):
            return True
        only_adds = all(map(self._terms.is_an_extra, before.items))
        return statement.position == 0 and "your" in own.lower() and not only_adds

    def _group(self, own: str, pronoun: re.Match[str] | None) -> Subject | None:
        """Resolve "every plan", "the add-on", "both" and "the latter"."""
        for kind in dict.fromkeys(item.kind for item in self._terms.truth.catalog.values()):
            found = _quantified(own, [kind.replace("_", "-")])
            if found and not found["any"] and not re.search(r"(?i)both|neither|these|your", found[0]):
                others = "other" in found[0]
                offered = self._terms.on_offer(kind)
                return Subject(tuple(id for id in offered if not (others and id in self._terms.held)))
        for id in self._terms.held_extras(sorted(self._terms.held)):
            if re.search(rf"(?i)\b(?:the|your) {self._terms.kind(id).replace('_', '.')}\b", own):
                return Subject((id,))
        word, pair = pronoun["word"].lower() if pronoun else "", self._named[-2:]
        if len(pair) < 2 or bool(pair[0].items) != bool(pair[1].items):
            return None
        if word.startswith("the "):
            return pair[word in ("the second", "the latter")]
        if word in ("both", "they", "these", "each") or re.search(
            r"(?i)\b(?:both|neither|either|the (?:2|pair))\b", own
        ):
            return Subject(pair[0].items + pair[1].items, pair[0].records + pair[1].records)
        return None

    def _remember(self, statement: Statement, context: Context) -> None:
        self._last = context
        if not statement.whole.in_list:
            self._heading = context.subject
        named = self._names(statement, statement.clause.text)
        for each in (
            *(Subject(items=(id,)) for id in named.items),
            *(Subject(records=(key,)) for key in named.records),
        ):
            self._named = [*(other for other in self._named if other != each), each]
        spans = statement.whole.spans_in(statement.clause.text)
        spoken_of = [n for n, span in spans.items() if isinstance(span.value, Name) and n not in context.compared]
        if spoken_of:
            self._antecedent = statement.whole.records.get(spoken_of[0], "")
        elif not PRONOUN.match(statement.clause.text):
            self._antecedent = self._words.last_phrase(statement.clause.text) or self._antecedent


def _quantified(text: str, nouns: list[str]) -> re.Match[str] | None:
    noun = "|".join(map(re.escape, nouns))
    some = rf"(?P<any>one of|any of|an?(?= \w+ (?:{noun})))"
    every = r"(?:the|your) \d(?= )(?! (?-i:[A-Z]))|every|all|each|both|neither|none|no(?= other)"
    return re.search(rf"(?i)\b(?:{some}|{every})(?: \S+){{0,4}}? (?:{noun})s?\b", text)
