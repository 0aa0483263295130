"""Completes a routed request with its particulars: the items, facts and records that it asks about."""

from atlas.domain.folder import Domain
from atlas.planning.planner import plan
from atlas.planning.question import Question
from atlas.turn import Request
from atlas.understanding.mentions import Mentions
from atlas.understanding.subject import subject_of
from oracle.arithmetic import attempt
from oracle.calculations import CanTake
from oracle.truth import Truth

_PLAINLY_A_SUM = 0.8


def with_particulars(request: Request, mentions: Mentions, domain: Domain, truth: Truth) -> Request:
    if request.route == "action":
        return _as_a_question(request, mentions, domain, truth) or request
    if request.route not in ("account", "help", "troubleshooting", "clarify"):
        return request
    request = with_subject(request, mentions, domain, truth)
    if request.unclear and mentions.items and not mentions.says("my|our|i|we|me"):
        return request.model_copy(update={"unclear": None})
    if request.route == "clarify" and request.records:
        return request.model_copy(update={"route": "account", "searches": [mentions.message]})
    is_stuck = request.route == "clarify" or request.unclear
    return (_as_a_question(request, mentions, domain, truth) if is_stuck else None) or request


def with_subject(request: Request, mentions: Mentions, domain: Domain, truth: Truth) -> Request:
    subject = subject_of(mentions, [domain.intents[name] for name in request.intents], domain, truth)
    return request.model_copy(update={**vars(subject), "items": list(dict.fromkeys([*request.items, *mentions.items]))})


def _as_a_question(request: Request, mentions: Mentions, domain: Domain, truth: Truth) -> Request | None:
    """Take a message for a sum if it plainly is one. The router knows only a domain's intents, and a sum is none."""
    planned = plan(Question(mentions.message, truth, domain, request))
    # "Can I get this?" is a request if they can, and a question if they cannot.
    offers = (attempt(each, truth) for each in planned.calculations if isinstance(each, CanTake))
    is_a_request = request.route == "action" and (
        mentions.says("please") or any(it and it.result.holds for it in offers)
    )
    if not planned.calculations or planned.probability < _PLAINLY_A_SUM or is_a_request:
        return None
    return Request(
        route="account",
        intents=request.intents if request.route != "action" else [],
        question=request.question,
        items=mentions.items,
        searches=[mentions.message],
        calculations=planned.calculations,
        yes_if=planned.yes_if,
    )
