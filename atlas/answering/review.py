"""Reviews a model's draft for what the oracle cannot rule on: support in the passages, and whether it answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scipy.special import softmax

from atlas.answering.assertions import Assertion, assertions_in, pieces_of
from atlas.answering.citations import SOURCES_IN_WORDS
from atlas.answering.composer import quotable_text
from atlas.local_models import LocalModels
from atlas.turn import Draft, Turn
from knowledge.search.dictionary import unknown_words
from knowledge.text import terms

_MOST_CHARACTERS = 4000
_LEAST_SHARE_OF_DISTINCT_WORDS = 0.3
_CONTRADICTION, _ENTAILMENT = 0, 1
# The entailment model often sees a contradiction in a paraphrase, but seldom where a denial has been dropped.
_SURELY, _SURELY_IF_A_DENIAL_IS_LOST = 0.95, 0.85
_DENIAL = re.compile(r"(?i)\b(?:no|not|never|cannot|only)\b|n['’]t\b")
# A paraphrase brings a few words of its own. A sentence with this many, that are much of it, brings a claim.
_NEW_WORDS_OF_A_CLAIM = 6
_SHARE_OF_A_PARAPHRASE = 0.6
_SHARE_OF_AN_ANSWER = 0.5
# Below these the reranker's logit, and the cosine, are those of unrelated texts.
_LEAST_RELEVANCE, _LEAST_SIMILARITY = -10.5, 0.3
_FEWEST_WORDS_TO_CONTRADICT = 3
_YES_OR_NO = re.compile(r"(?i)\W*(?:(yes)|no)[.,!:]")
_MACHINERY = re.compile(r'^\s*(?:\{|\[\s*[{"])|</?article|</\w+>|<\||<tool_call|"arguments"\s*:')


def is_garbled(text: str) -> bool:
    words = terms(text)
    is_repetitive = len(set(words)) < _LEAST_SHARE_OF_DISTINCT_WORDS * len(words)
    is_unprintable = any(not each.isprintable() and not each.isspace() for each in text)
    return bool(len(text) > _MOST_CHARACTERS or not text or is_repetitive or is_unprintable or _MACHINERY.search(text))


@dataclass(frozen=True)
class Review:
    models: LocalModels

    def __call__(self, draft: Draft, turn: Turn) -> str | None:
        """Give the first objection, in words that follow "the draft"."""
        return next(self._objections(draft, turn), None)

    def _objections(self, draft: Draft, turn: Turn) -> Iterator[str]:
        sources = _sources_of(turn)
        asked = [turn.question, turn.asked, *(each.content for each in (*turn.prompt[:1], *turn.history))]
        # A made-up word is a garbled answer, or a planted order obeyed.
        if made_up := unknown_words(draft.text) - unknown_words(" ".join([*sources, *asked])):
            yield f'has a word that is neither English nor in its sources, "{min(made_up)}"'
        opening = _YES_OR_NO.match(draft.text)
        if turn.yes is not None and opening and bool(opening[1]) != turn.yes:
            yield f"gives the wrong answer, which is {'yes' if turn.yes else 'no'}"
        assertions = assertions_in(_without_the_confirmed(draft), pieces_of(sources))
        is_a_no = bool(opening and not opening[1] and not turn.statements)
        known = set(terms(" ".join([*sources, turn.question, *SOURCES_IN_WORDS])))
        yield from self._unsupported(assertions, known, is_a_no)
        if not self._answers(draft, assertions, turn):
            yield "does not answer the question"

    def _unsupported(self, assertions: list[Assertion], known: set[str], is_a_no: bool) -> Iterator[str]:
        long_enough = [each for each in assertions if each.words >= _FEWEST_WORDS_TO_CONTRADICT]
        logits = self.models.inference.logits([(each.evidence, each.text) for each in long_enough])
        for each, verdict in zip(long_enough, map(softmax, logits), strict=True):
            is_new = len({*terms(each.text)} - known) >= _NEW_WORDS_OF_A_CLAIM and each.overlap < _SHARE_OF_A_PARAPHRASE
            loses_a_denial = _DENIAL.search(each.evidence) and not _DENIAL.search(each.text)
            # A no that the sources do not give is a guess, however many of their words it uses.
            opens_a_no = is_a_no and each is assertions[0]
            adds_a_denial = opens_a_no and _DENIAL.search(each.text) and not _DENIAL.search(each.evidence)
            bar = _SURELY_IF_A_DENIAL_IS_LOST if loses_a_denial else _SURELY
            if verdict[_CONTRADICTION] > bar and each.overlap >= _SHARE_OF_AN_ANSWER:
                yield f'contradicts its sources with "{each.text}"'
            elif (is_new or adds_a_denial) and verdict.argmax() != _ENTAILMENT:
                yield f'has no source for "{each.text}"'

    def _answers(self, draft: Draft, assertions: list[Assertion], turn: Turn) -> bool:
        """Tell whether a draft gives a fact that was asked for, or else something from its sources on the question."""
        confirmed = {claim.fact for claim in draft.check.claims} if draft.check else set()
        given = set(terms(" ".join(turn.statements))) - set(terms(turn.question))
        if confirmed & {*turn.facts} or any(word.isdecimal() for word in given & {*terms(draft.text)}):
            return True
        is_of_the_account = turn.wants_only_facts and turn.facts and not (turn.calculations or turn.tool_calls)
        if is_of_the_account and not (confirmed or draft.citations):
            return False
        if not confirmed and all(each.overlap < _SHARE_OF_AN_ANSWER for each in assertions):
            return False
        context = turn.request.context
        question = f"{context.question} {turn.asked}" if context and context.leans else turn.asked
        if self.models.reranker.logits([(question, draft.text)]).max() >= _LEAST_RELEVANCE:
            return True
        # The second embedder is for a question in another language.
        vectors = (model.embed([question, draft.text]) for model in (self.models.embedder, self.models.multilingual))
        return any(float(asked @ said) >= _LEAST_SIMILARITY for asked, said in vectors)


def _sources_of(turn: Turn) -> list[str]:
    passages = [f"{each.chunk.title}\n{quotable_text(each)}" for each in turn.passages if each.chunk.trusted]
    return [*passages, *turn.statements, *(call.result for call in turn.tool_calls if call.status == "read")]


def _without_the_confirmed(draft: Draft) -> str:
    """Leave out the words that the oracle has ruled on, which need no passage."""
    text = draft.text
    for start, end in (claim.span for claim in (draft.check.claims if draft.check else []) if claim.span):
        text = text[:start] + "\n" * (end - start) + text[end:]
    return text
