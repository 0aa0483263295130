"""Reviews a model's draft for what the guard does not look at, since saying nothing false is not yet an answer.

A small model drifts to the wrong passage, or just echoes the question. The composer's answer is then the better one.
"""

import re

from atlas.answering.composer import compose
from atlas.guard.findings import Check
from atlas.turn import Draft, Turn
from knowledge.search.dictionary import unknown_words
from knowledge.text import sentences, terms
from oracle.facts import Amount

_MOST_CHARACTERS = 2000
_LEAST_SHARE_FROM_PROMPT = 0.3
_LEAST_SHARE_OF_DISTINCT_WORDS = 0.35
_FEWEST_WORDS_FROM_THE_BEST = 3
_LEAST_SHARE_FROM_THE_BEST = 0.3
_NUMBER = r"\d+(?:[.,]\d+)*"
_DENIAL = re.compile(r"(?i)\b(?:no|not|never|cannot)\b|n['’]t\b")


def nonsense(draft: Draft, turn: Turn) -> str | None:
    """Say why a model's text is not an answer at all, if it is not."""
    text, words = draft.text, terms(draft.text)
    if not words or len(text) > _MOST_CHARACTERS:
        return "was empty or far too long"
    given = [*(message.content for message in turn.prompt[1:]), *(call.result for call in turn.tool_calls)]
    known = set(terms(" ".join(given)))
    repetitive = len(set(words)) < _LEAST_SHARE_OF_DISTINCT_WORDS * len(words)
    garbled = any(not c.isprintable() and not c.isspace() for c in text) or re.search(r"^[{\[]|</?article|<\|", text)
    unrelated = sum(word in known for word in words) < _LEAST_SHARE_FROM_PROMPT * len(words)
    return "made no sense for the question" if repetitive or garbled or unrelated else None


def shortcoming(draft: Draft, turn: Turn) -> str | None:
    given = " ".join(message.content for message in turn.prompt)
    # A made-up word is a garbled answer, or a planted article's order obeyed.
    if unknown_words(draft.text) - unknown_words(given):
        return "had a word that is neither English nor in what it was given"
    if turn.wants_only_facts:
        return _against_the_facts(draft.check or Check(), turn) if turn.request.route == "account" else None
    best = compose(turn)
    if best is None or not best.citations or any(call.status == "read" for call in turn.tool_calls):
        return None
    return _against_the_best(draft.text, best.text, turn.question)


def _against_the_facts(check: Check, turn: Turn) -> str | None:
    if not check.claims:
        return "gave none of the account's facts"
    wanted = {
        value.quantity
        for fact in turn.facts.values()
        for value in fact.values
        if isinstance(value, Amount) and fact.holds
    }
    stated = {claim.value.quantity for claim in check.claims if isinstance(claim.value, Amount)}
    return f"left out the account's figure for {min(wanted - stated)}" if wanted - stated else None


def _against_the_best(draft: str, best: str, question: str) -> str | None:
    new_figures, its_figures = (figures_in(text) - figures_in(question) for text in (draft, best))
    if its_figures and not new_figures & its_figures:
        return "gave none of the best passage's figures"
    counted, its_counts = _counts(draft), _counts(best)
    if {thing for _, thing in counted - its_counts} & {thing for _, thing in its_counts}:
        return "gave another figure than the best passage"
    if re.match(r"(?i)yes\b", draft) and _DENIAL.search(sentences(best)[0]) and not _DENIAL.search(draft):
        return "said yes where the best passage says no"
    added = set(terms(draft)) - set(terms(question))
    shared = added & set(terms(best))
    enough = len(shared) >= _FEWEST_WORDS_FROM_THE_BEST or new_figures
    follows = enough and len(shared) >= _LEAST_SHARE_FROM_THE_BEST * len(added)
    return None if follows else "strayed from the best passage"


def figures_in(text: str) -> set[str]:
    """Find a text's figures, leaving out the numbers of a list's steps."""
    return set(re.findall(_NUMBER, re.sub(r"(?m)^\d+\. ", "", text)))


def _counts(text: str) -> set[tuple[str, str]]:
    """Pair each number with the thing that it counts."""
    return {(number, thing) for number, word in re.findall(rf"({_NUMBER}) (\w+)", text) for thing in terms(word)}
