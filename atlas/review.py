"""Whether a model's draft is good enough to send. The guard has passed it, but saying nothing false is no answer."""

from atlas.turn import Draft, Turn


def shortcoming(draft: Draft, turn: Turn) -> str | None:
    only_facts_asked = turn.routing and turn.routing.route == "account" and turn.wants_only_facts
    return "gave none of the account's facts" if only_facts_asked and not (draft.check and draft.check.claims) else None
