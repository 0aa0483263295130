"""Whether a model's draft is good enough to send. The guard has passed it, but saying nothing false is no answer.

A small model drifts to the wrong passage, or just echoes the question. The composer's answer is then the better one.
"""

import re

from atlas.composer import compose
from atlas.turn import Draft, Turn
from knowledge.bm25 import terms
from knowledge.rewriting import unknown_words

_FEWEST_WORDS_FROM_THE_BEST = 3
_LEAST_SHARE_FROM_THE_BEST = 0.3


def shortcoming(draft: Draft, turn: Turn) -> str | None:
    given = " ".join(message.content for message in turn.prompt)
    # A made-up word is a garbled answer, or a planted article's order obeyed.
    if unknown_words(draft.text) - unknown_words(given):
        return "had a word that is neither English nor in what it was given"
    if turn.wants_only_facts:
        asks_for_facts = turn.routing is not None and turn.routing.route == "account"
        return (
            "gave none of the account's facts" if asks_for_facts and not (draft.check and draft.check.claims) else None
        )
    best = compose(turn)
    if best is None or not best.citations or any(call.status == "read" for call in turn.tool_calls):
        return None
    new_figures, its_figures = (_figures(text) - _figures(turn.question) for text in (draft.text, best.text))
    if its_figures and not new_figures & its_figures:
        return "gave none of the best passage's figures"
    added = set(terms(draft.text)) - set(terms(turn.question))
    shared = added & set(terms(best.text))
    enough = len(shared) >= _FEWEST_WORDS_FROM_THE_BEST or new_figures
    return (
        None if enough and len(shared) >= _LEAST_SHARE_FROM_THE_BEST * len(added) else "strayed from the best passage"
    )


def _figures(text: str) -> set[str]:
    """Without the numbers of a list's steps."""
    return set(re.findall(r"\d+(?:[.,]\d+)*", re.sub(r"(?m)^\d+\. ", "", text)))
