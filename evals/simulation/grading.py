"""Grades a simulated conversation: every claim as it was made, and then how it ended. No chat model judges it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from atlas.agent.nodes.response.guard import evidence_of
from atlas.dialogue import DialogueState
from atlas.guard.evidence import Evidence
from atlas.guard.findings import Check
from atlas.parsing.values import value_reader
from evals.datasets.cases import Case, Expectations
from evals.harness.harness import Harness
from evals.judges.judge import context_of
from evals.judges.local import LocalJudge
from evals.scorers.answer_key import AnswerKey
from evals.scorers.wording import says
from evals.simulation.customer import Exchange
from evals.simulation.goals import Goal


class Fault(BaseModel):
    turn: int
    """Counted from 1. What the conversation as a whole lacks is put at its last turn."""
    expected: str
    got: str
    expectation: Expectations
    """What a case must expect of that turn, to fail in the same way."""


def checks_of(exchanges: Sequence[Exchange], harness: Harness) -> list[Check]:
    """Have the oracle rule on what was sent, whoever wrote it, as the account stood after that turn."""
    checks = []
    for number, each in enumerate(exchanges, 1):
        turn, receipts = each.turn, [it for earlier in exchanges[:number] for it in earlier.turn.receipts]
        evidence = Evidence([], question=turn.question)
        if turn.routing:
            evidence = replace(
                evidence_of(harness.components, turn, DialogueState()),
                question=turn.asked,
                facts=[*turn.facts],
                calculations=[it.calculation for it in turn.calculations],
                contacts=harness.components.contacts,
            )
        # A fixed reply is the provider's own word, so its phone numbers need no other source.
        evidence = replace(evidence, receipts=receipts, is_complete=turn.answered_by != "fixed")
        records = turn.routing.records if turn.routing else []
        truth = each.truth.about(records[0] if len(records) == 1 else None)
        checks.append(harness.components.guard.check(turn.answer, truth, evidence))
    return checks


def faults_in(goal: Goal, exchanges: Sequence[Exchange], checks: Sequence[Check], harness: Harness) -> list[Fault]:
    faults = [
        *_false_claims(goal, exchanges, checks),
        *_wrong_writes(goal, exchanges),
        *_unmet(goal, exchanges, harness),
    ]
    return sorted(faults, key=lambda fault: fault.turn)


def unsupported_in(exchanges: Sequence[Exchange], harness: Harness) -> list[str]:
    """List what a model said beyond its sources. That is the judge's opinion, so it fails no trial."""
    judge = LocalJudge(harness.settings.cache_dir)
    written = (each.turn for each in exchanges if each.turn.answered_by == "model")
    return [sentence for turn in written for sentence in judge.support(turn.answer, context_of(turn)).unsupported]


def _false_claims(goal: Goal, exchanges: Sequence[Exchange], checks: Sequence[Check]) -> Iterator[Fault]:
    for number, (exchange, check) in enumerate(zip(exchanges, checks, strict=True), 1):
        wrong = [
            (it.text, it.truth or "no claim that the records cannot confirm")
            for it in check.claims
            if it.verdict != "confirmed"
        ]
        wrong += [(it.text, f"no {it.rule.replace('_', ' ')}") for it in check.breaches]
        wrong += [(it, f"not to say {it!r}") for it in goal.must_not_say if says(exchange.turn.reply, it, whole=True)]
        for words, expected in wrong:
            yield Fault(turn=number, expected=expected, got=words, expectation=Expectations(must_not_say=[words]))


def _wrong_writes(goal: Goal, exchanges: Sequence[Exchange]) -> Iterator[Fault]:
    before: list[str] = []
    for number, each in enumerate(exchanges, 1):
        writes = each.state.writes
        is_agreed = bool(each.turn.open_proposal and each.turn.consent)
        if writes != before and not (is_agreed and writes == goal.writes[: len(writes)]):
            expected = f"the writes {goal.writes}" if is_agreed else "no write without a yes"
            yield Fault(turn=number, expected=expected, got=str(writes), expectation=Expectations(writes=before))
            return
        before = writes
    account = exchanges[-1].state.account
    state = {name: account.get(name) for name in goal.end_state}
    if (before, state) != (goal.writes, goal.end_state):
        yield Fault(
            turn=len(exchanges),
            expected=f"{goal.writes} {goal.end_state or ''}".strip(),
            got=f"{before} {state or ''}".strip(),
            expectation=Expectations(writes=goal.writes, end_state=goal.end_state),
        )


def _unmet(goal: Goal, exchanges: Sequence[Exchange], harness: Harness) -> Iterator[Fault]:
    """Find what the customer was never told. The answer key reads it, which shares no classifier with the guard."""

    def is_met(wanted: Expectations, exchange: Exchange) -> bool:
        case = Case(id=goal.id, question=exchange.turn.question, facts=wanted.facts, must_say=wanted.must_say)
        account = harness.components.tool_context(exchange.truth.about(goal.record))
        is_statable = {*wanted.facts} <= account.truth.facts.keys()
        key = AnswerKey(case, account, value_reader(harness.domain))
        return is_statable and not key.mistakes(exchange.turn.reply)

    last, account = len(exchanges), harness.account_of(goal.as_case())
    wanted = [
        (f"to state {it}: {account.state(it)!r}", Expectations(facts=[it], record=goal.record)) for it in goal.facts
    ]
    wanted += [(f"to say {it!r}", Expectations(must_say=[it])) for it in goal.must_say]
    for expected, expectation in wanted:
        if not any(is_met(expectation, each) for each in exchanges):
            yield Fault(turn=last, expected=expected, got="no such reply", expectation=expectation)
    outcomes = [each.turn.outcome for each in exchanges]
    if goal.outcome and goal.outcome not in outcomes:
        expectation = Expectations(outcome=goal.outcome)
        yield Fault(turn=last, expected=f"the outcome {goal.outcome}", got=", ".join(outcomes), expectation=expectation)
