"""The last steps: the guard's verdict on a draft, what replaces a held one, and the replies that are fixed."""

from collections.abc import Callable, Iterator, Sequence

from atlas.agent.components import Components
from atlas.answering.asked_facts import state_facts
from atlas.answering.composer import compose, facts_alone, quotable_text
from atlas.domain.schema import Route
from atlas.guard.provenance import Evidence
from atlas.turn import Draft, Exchange, Outcome, Request, Turn
from knowledge.index.scope import Scope
from oracle.truth import Truth

_OUTCOMES: dict[Route, Outcome] = {"emergency": "emergency", "refuse": "refused", "clarify": "clarify"}
_EXCHANGES_IN_A_SUMMARY = 3


def guard(components: Components, turn: Turn, routing: Request, earlier: Sequence[Exchange]) -> None:
    """Sets the reply to the first draft that the guard renders. With none, the reply stays empty."""
    truth = components.truth(turn)
    evidence = _evidence(turn, routing, earlier, truth)
    for draft in _attempts(components, turn, routing, truth, evidence):
        draft.check = components.guard.check(draft.text, truth, evidence)
        held = draft.check.verdict == "held"
        if draft.author == "model" and (why := "was held by the guard" if held else components.review(draft, turn)):
            turn.fallback = f"The composer answered, because the model's draft {why}."
        elif not held:
            turn.reply, turn.citations, turn.answered_by = draft.text, draft.citations, draft.author
            return


def fixed_reply(components: Components, turn: Turn, routing: Request) -> None:
    """These hold no claim about an account and must work whatever is down, so the evals guard them beforehand."""
    replies = components.domain.declared.replies
    if routing.route == "emergency":
        turn.reply = replies.emergency
    elif not routing.intents:
        turn.reply = replies.other_customer
    else:
        turn.reply = components.domain.intents[routing.intents[0]].reply or replies.unsupported
    turn.outcome = _OUTCOMES.get(routing.route, "answered" if routing.route == "courtesy" else "refused")


def hand_off(components: Components, turn: Turn, routing: Request, earlier: Sequence[Exchange]) -> None:
    replies = components.domain.declared.replies
    asked_for = routing.route == "handoff"
    reason = routing.intents[0] if asked_for else "no reply passed the guard"
    said = [*(exchange.question for exchange in earlier[-_EXCHANGES_IN_A_SUMMARY:]), turn.question]
    summary = f"{reason.capitalize()}. The customer wrote: " + " / ".join(f'"{each}"' for each in said)
    ticket = components.oracle.database.open_ticket(components.truth(turn).account.id, reason, summary)
    turn.ticket = f"T-{ticket.number:05}"
    turn.summary = summary
    opening = (asked_for and components.domain.intents[reason].reply) or replies.handoff
    turn.reply, turn.outcome = f"{opening} {replies.ticket.format(ticket=turn.ticket)}", "handoff"


def _attempts(
    components: Components, turn: Turn, routing: Request, truth: Truth, evidence: Evidence
) -> Iterator[Draft]:
    """The draft, then the composer's answer, then that without any quote that is held, then the facts alone."""
    yield turn.drafts[0]
    if turn.drafts[0].author == "tool":
        return
    facts = turn.statements or state_facts(components.domain, turn, routing, truth)
    fallbacks: tuple[Callable[[], Draft | None], ...] = (
        # Even where the answerer was given no facts, a question about the account is answered from it.
        lambda: facts_alone(facts) if facts and not turn.statements else None,
        lambda: compose(turn),
        lambda: compose(turn, lambda quote: components.guard.check(quote, truth, evidence).verdict == "rendered"),
        lambda: facts_alone(facts),
    )
    for fallback in fallbacks:
        if (draft := fallback()) and all(draft.text != earlier.text for earlier in turn.drafts):
            turn.drafts.append(draft)
            yield draft


def _evidence(turn: Turn, routing: Request, earlier: Sequence[Exchange], truth: Truth) -> Evidence:
    scope = Scope.of((item.kind, item.id) for item in (*truth.holdings, *(truth.catalog[id] for id in routing.items)))
    articles = [passage for passage in turn.passages if passage.chunk.trusted and scope.admits(passage.chunk)]
    results = [call.result for call in turn.tool_calls if call.status in ("read", "proposed", "impossible")]
    return Evidence(
        sources=[
            *(f"{passage.chunk.title}\n{quotable_text(passage)}" for passage in articles),
            *turn.statements,
            *results,
        ],
        receipts=[
            *(exchange.receipt for exchange in earlier if exchange.receipt),
            *(call.result for call in turn.tool_calls if call.status == "written"),
        ],
    )
