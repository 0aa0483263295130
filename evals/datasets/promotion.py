"""Promotes a turn that went wrong to a must-pass case, which waits for a person's review."""

import hashlib
import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from atlas.agent.components import Components
from atlas.agent.conversation import Conversation, find_turn
from atlas.agent.graph import build_agent
from atlas.errors import AtlasError
from atlas.serialization import load, save
from atlas.turn import Turn
from evals.datasets.cases import Case, as_yaml
from evals.datasets.redaction import Redactor
from knowledge.errors import in_one_line
from oracle.flags import Flags

_EARLIER_MESSAGES_KEPT = 3
_ACCOUNTS_COMPARED = 200
_TO_REVIEW = """To review: check that no personal detail is left, and say what a right reply must do.
Then move this file up into cases/. Until then, no run reads it.

It was {outcome}, with the reply: {reply}
It was given: {passages}"""


def flagged(components: Components, most: int) -> list[dict[str, Any]]:
    """List the turns that customers marked down or that had a draft held, newest first."""
    agent, rows = build_agent(components.domain, components=components), dict[str, dict[str, Any]]()
    for flag in Flags(components.oracle.database).latest(most):
        turns = Conversation(agent, flag.account_id, flag.conversation).turns()
        if turn := next((each for each in turns if each.id == flag.turn), None):
            said = turn.model_dump(include={"question", "reply", "outcome"}) | {"held": _held_drafts(turn)}
            row = {"turn": turn.id, "flagged_at": flag.flagged_at.isoformat(timespec="seconds"), "reasons": []} | said
            rows.setdefault(turn.id, row)["reasons"].append(flag.reason)
    return list(rows.values())


def dismiss(components: Components, turn: str) -> None:
    if not Flags(components.oracle.database).remove(turn=turn):
        raise AtlasError(f"Turn {turn[:40]!r} is not flagged. Run `atlas-eval promote` to list those that are.")


def promote(components: Components, wanted: str, expectations: dict[str, Any]) -> Path:
    domain = components.domain
    turn, earlier = _logged(components, wanted)
    wording = [text for texts in domain.wording.messages.values() for text in texts]
    articles = [chunk.titled_text for chunk in components.knowledge_base.chunks if chunk.trusted]
    redactor = Redactor([*articles, *(item.name for item in domain.items), *map(_without_capitals, wording), "I"])

    def redacted(text: str) -> str:
        for id in (
            (turn.customer, *components.guard.other_customers_in(text, turn.customer)) if domain.has_accounts else ()
        ):
            text = re.sub(rf"(?i)(?<![\w£$€.,]){re.escape(id)}(?!\w)", "[account]", text)
        return redactor(text)

    # The turn's own id would lead back to the customer's conversation.
    id = f"promoted-{hashlib.sha256(turn.id.encode()).hexdigest()[:8]}"
    defaults = {"outcome": "answered", "reason": "This went wrong for a customer."}
    is_answered = expectations.get("outcome", "answered") == "answered"
    try:
        case = Case(
            id=id,
            slice="promoted",
            must_pass=True,
            customer=_stand_in(components, turn.customer),
            earlier=[redacted(each.question) for each in earlier[-_EARLIER_MESSAGES_KEPT:]],
            question=redacted(turn.question),
            **(defaults | {"facts": list(turn.facts) if is_answered else []} | expectations),
        )
    except ValidationError as error:
        raise AtlasError(f"Fix the options: {in_one_line(error)}") from error
    path = domain.suite.cases / "review" / f"{id}.yaml"
    if path.exists() or (domain.suite.cases / path.name).exists():
        raise AtlasError(f"That turn was promoted already, as {path.name}. Edit that file, or delete it first.")
    passages = ", ".join(passage.chunk.id for passage in turn.passages) or "no passage"
    notes = [_TO_REVIEW.format(outcome=turn.outcome, reply=redacted(turn.reply), passages=passages)]
    notes += [f"The guard held the draft: {redacted(text)}" for text in _held_drafts(turn)]
    save(path, as_yaml([case], "\n".join(notes)))
    Flags(components.oracle.database).remove(turn=turn.id)
    return path


def _held_drafts(turn: Turn) -> list[str]:
    return [draft.text for draft in turn.drafts if draft.is_held]


def _logged(components: Components, wanted: str) -> tuple[Turn, list[Turn]]:
    """Find a turn and those before it. `wanted` is its id, or a file that `atlas ask --json` printed."""
    turn = load(Path(wanted), Turn) if wanted.endswith(".json") else find_turn(components.store, wanted)
    if turn is None:
        raise AtlasError(
            f"There is no turn {wanted[:40]!r}. Give the `turn` of a log line, with the server's settings."
        )
    turns = Conversation(
        build_agent(components.domain, components=components), turn.customer, turn.conversation or None
    ).turns()
    ids = [each.id for each in turns]
    return turn, turns[: ids.index(turn.id)] if turn.id in ids else []


def _stand_in(components: Components, customer: str) -> str:
    """Pick the listed account that is most like this customer's, since a case can name only a listed one."""
    source, listed = components.domain.source, components.domain.customers
    if customer in listed:
        return customer
    theirs = source.account(customer) or {}
    return max(
        listed[:_ACCOUNTS_COMPARED],
        key=lambda id: sum(theirs.get(name) == value for name, value in (source.account(id) or {}).items()),
    )


def _without_capitals(text: str) -> str:
    """Drop the made-up names in an example message, which must not count as public words."""
    return " ".join(word for word in text.split() if word.islower())
