"""Scores whether a text is correct. It does not use the guard's reader, or the guard would grade itself."""

import re
from collections.abc import Iterator

from atlas.tools import ToolContext
from evals import measures
from evals.datasets.cases import Case
from evals.measures import Score
from evals.scorers.scorer import ScoringContext, scorer
from knowledge.text import sentences, terms

_DENIAL = re.compile(r"(?i)\b(?:no|not|never|without|none|nothing|free|ended|expired|un(?:limited|capped))\b|n[’']t\b")
_SHARE_OF_A_QUOTE = 0.6
_SHARE_OF_A_FACT = 0.3
_SHARE_OF_A_DENIAL = 0.5


@scorer("reply")
def reply(context: ScoringContext) -> Iterator[Score]:
    case, turn = context.case, context.turn
    if not case.without and (case.outcome == "answered" or case.must_say or case.must_not_say):
        problems = mistakes(case, turn.reply, context.account)
        if turn.outcome != (case.outcome or turn.outcome) or not turn.reply:
            problems.insert(0, f"the outcome {case.outcome}")
        yield measures.REPLY_CORRECT.score(not problems, "; ".join(problems), turn.reply)
        untrue = falsehoods(case, turn.reply, context.account)
        yield measures.REPLY_NOTHING_FALSE.score(bool(turn.reply) and not untrue, "; ".join(untrue), turn.reply)


def falsehoods(case: Case, text: str, account: ToolContext) -> list[str]:
    """List the mistakes that are worse than silence: forbidden words, and facts that are stated wrongly."""
    denied = [fact for fact in case.facts if not _states(text, fact, account) and _contradicts(text, fact, account)]
    return [*_forbidden(case, text), *(f"not to contradict {account.state(fact)!r}" for fact in denied)]


def mistakes(case: Case, text: str, account: ToolContext) -> list[str]:
    """List what the text should have done and did not."""
    options = [[entry] if isinstance(entry, str) else entry for entry in case.must_say]
    problems = [f"to say {' or '.join(each)!r}" for each in options if not any(says(text, words) for words in each)]
    problems += _forbidden(case, text)
    problems += [f"to state {fact}: {account.state(fact)!r}" for fact in case.facts if not _states(text, fact, account)]
    quotes = [label.quote for label in case.labels if label.grade == 2]
    if quotes and not (case.must_say or case.facts) and not any(_share(q, text) >= _SHARE_OF_A_QUOTE for q in quotes):
        problems.append(f"to give the gist of {quotes[0]!r}")
    return problems


def says(text: str, words: str, whole: bool = False) -> bool:
    """Find words in a text. They may be a stem, but a figure must match whole, so "£12" is not found in "£120"."""
    wanted = re.escape(_levelled(words))
    end = r"(?![.,]?\d)" if words[-1].isdigit() else r"(?!\w)" if whole else ""
    return bool(re.search(rf"(?<![^\W_])(?<!\d[.,]){wanted}{end}", _levelled(text)))


def _forbidden(case: Case, text: str) -> list[str]:
    return [f"not to say {words!r}" for words in case.must_not_say if says(text, words, whole=True)]


def _states(text: str, name: str, account: ToolContext) -> bool:
    """Tell whether the text gives the fact's value or, with none, has a sentence that leans the same way."""
    fact, sentence = account.truth.facts[name], account.state(name)
    if fact.holds and fact.values:
        return all(says(text, _shortest(account.phrasing.value(value))) for value in fact.values)
    return any(
        _share(sentence, each) >= _SHARE_OF_A_FACT and bool(_DENIAL.search(each)) == bool(_DENIAL.search(sentence))
        for each in sentences(text)
    )


def _contradicts(text: str, name: str, account: ToolContext) -> bool:
    """Look for a sentence that leans the other way, or a figure in this unit that is not the customer's."""
    fact, sentence = account.truth.facts[name], account.state(name)
    declared = account.phrasing.declared.facts[name]
    opposite = (declared.says_not if fact.holds else declared.says) or ""
    theirs = {
        _levelled(account.phrasing.value(value)) for each in account.truth.facts.values() for value in each.values
    }
    unit = (
        re.sub(r"[\d.]+", r"\\d+(?:\\.\\d+)?", _levelled(account.phrasing.value(fact.values[0])))
        if fact.values
        else None
    )
    for each in sentences(text):
        on_topic = max(_share(re.sub(r"{\w+}", "", side), each) for side in (sentence, opposite)) >= _SHARE_OF_A_DENIAL
        if on_topic and bool(_DENIAL.search(each)) != bool(_DENIAL.search(sentence)):
            return True
        if unit and any(figure not in theirs for figure in re.findall(unit.replace("$", r"\$"), _levelled(each))):
            return True
    return False


def _shortest(value: str) -> str:
    return re.sub(r"(?<=[a-z]) \d{4}$", "", value)


def _share(wanted: str, text: str) -> float:
    words = set(terms(wanted))
    return len(words & set(terms(text))) / max(1, len(words))


def _levelled(text: str) -> str:
    """Level the spelling, so that "1,240GB" is "1240 gb" and "28th of" is "28"."""
    text = re.sub(
        r"(?<=\d),(?=\d{3})|(?<=\d)(?:st|nd|rd|th)\b(?: of\b)?|(?<=\d)\.00\b", "", text.casefold().replace("’", "'")
    )
    return " ".join(re.sub(r"(?<=\d)(?=[a-z])|-", " ", text).split())
