"""Ends the turn. It adds what the conversation still owes the customer, and keeps what later turns need."""

from collections.abc import Iterator
from typing import Literal

from atlas.agent.components import Components
from atlas.agent.memory import has_failed, remember
from atlas.dialogue import DialogueState, Proposal
from atlas.domain.folder import Domain
from atlas.turn import Request, Turn
from atlas.understanding.danger import SELF_HARM

_MOST_SHOWINGS = 4
_FAILURES_BEFORE_A_PERSON = 2
_STEPS_BEFORE_MORE_HELP = 2


def reply(components: Components, turn: Turn, dialogue: DialogueState) -> Literal["proposal open", "done"]:
    dialogue.failures = dialogue.failures + 1 if has_failed(turn) else 0
    earlier, domain = dialogue.proposal, components.domain
    remember(turn, dialogue, components)
    turn.notes += [*_of_the_emergency(domain, turn, dialogue), *_of_the_proposal(domain, turn, dialogue)]
    dialogue.offer = earlier.request if earlier and turn.consent is False else None
    if not dialogue.proposal and (offer := _offer(domain, turn, dialogue)):
        intent = domain.intents[offer]
        dialogue.offer = Request(route=intent.route, intents=[offer])
        turn.notes.append(intent.offer or domain.declared.replies.offer_person)
    turn.reply = "\n\n".join([turn.reply, *turn.notes])
    return "proposal open" if dialogue.proposal else "done"


def _of_the_emergency(domain: Domain, turn: Turn, dialogue: DialogueState) -> Iterator[str]:
    emergency, replies = dialogue.emergency, domain.declared.replies
    if emergency and not emergency.is_over and emergency.message != turn.question:
        if turn.outcome != "emergency":
            yield replies.emergency_reminder
        elif emergency.kind != SELF_HARM:
            yield replies.emergency_continues


def _of_the_proposal(domain: Domain, turn: Turn, dialogue: DialogueState) -> Iterator[str]:
    """Show the open proposal again, so that a yes can only answer the last reply, or say that it is gone."""
    waiting, dialogue.proposal, replies = dialogue.proposal, None, domain.declared.replies
    if turn.outcome == "confirm":
        dialogue.proposal = Proposal(call=turn.tool_calls[-1], request=turn.request)
    if turn.open_proposal is None or turn.consent is not None:
        return
    is_over = turn.outcome in ("emergency", "handoff", "confirm") or turn.request.intents == ["goodbye"]
    if waiting and not is_over and waiting.times_shown < _MOST_SHOWINGS:
        dialogue.proposal = waiting.model_copy(update={"times_shown": waiting.times_shown + 1})
        turn.tool_calls.append(waiting.call)
        turn.outcome = "confirm"
        yield f"{waiting.call.result} {replies.confirm}"
    else:
        yield replies.replaced if turn.outcome == "confirm" else replies.dropped


def _offer(domain: Domain, turn: Turn, dialogue: DialogueState) -> str | None:
    """Choose the intent to offer, where the agent's own answers are not helping."""
    request, topic = turn.request, dialogue.topic
    if request.act == "failed" and topic and (has_failed(turn) or len(topic.tried) >= _STEPS_BEFORE_MORE_HELP):
        last_resorts = [name for name, each in domain.intents.items() if each.offer]
        if last_resorts and request.route == "troubleshooting" and not dialogue.receipts:
            return last_resorts[0]
    elif not (
        request.act == "vent"
        or dialogue.failures >= _FAILURES_BEFORE_A_PERSON
        or (request.route == "emergency" and turn.outcome != "emergency")
    ):
        return None
    return None if dialogue.ticket or domain.intents["person"].route != "handoff" else "person"
