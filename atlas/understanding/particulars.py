"""Completes a routed request with its particulars: the items, facts and records that it asks about."""

from collections.abc import Sequence

from atlas.domain.folder import Domain
from atlas.planning.planner import plan
from atlas.planning.question import Question
from atlas.turn import Request
from atlas.understanding.lexicon import lexicon_of
from atlas.understanding.mentions import Mentions
from atlas.understanding.subject import records_named, subject_of
from oracle.arithmetic import attempt
from oracle.calculations import CanTake
from oracle.truth import Truth

_PLAINLY_A_SUM = 0.8


def with_particulars(
    request: Request, mentions: Mentions, domain: Domain, truth: Truth, in_focus: Sequence[str] = ()
) -> Request:
    """Complete the request. Where several records fit it, one that is `in_focus` is meant."""
    if request.route == "action":
        return _as_a_question(request, mentions, domain, truth) or request
    if request.route not in ("account", "help", "troubleshooting", "clarify"):
        return request
    request = with_subject(_about_what_is_named(request, mentions, domain, truth), mentions, domain, truth)
    if _is_of_the_catalog(request, mentions, domain, truth):
        return request.model_copy(update={"unclear": None, "records": []})
    if request.unclear:
        meant = [key for key in request.unclear.fitting if (key in in_focus) != bool(mentions.says("the other"))]
        request = request.model_copy(update={"unclear": None, "records": meant}) if len(meant) == 1 else request
    if request.route == "clarify" and request.records:
        return request.model_copy(update={"route": "account", "searches": [mentions.message]})
    is_stuck = request.route == "clarify" or request.unclear
    return (_as_a_question(request, mentions, domain, truth) if is_stuck else None) or request


def with_subject(request: Request, mentions: Mentions, domain: Domain, truth: Truth) -> Request:
    subject = subject_of(mentions, [domain.intents[name] for name in request.intents], domain, truth)
    return request.model_copy(update={**vars(subject), "items": list(dict.fromkeys([*request.items, *mentions.items]))})


def _is_of_the_catalog(request: Request, mentions: Mentions, domain: Domain, truth: Truth) -> bool:
    """Tell a question about an item on sale from one about the customer's record that has such an item."""
    if not (mentions.items and (request.unclear or request.records)) or mentions.says("my|our|i|we|me"):
        return False
    return not any(records_named(mentions, each, domain, truth) for each in domain.declared.collections)


def _about_what_is_named(request: Request, mentions: Mentions, domain: Domain, truth: Truth) -> Request:
    """Drop an intent whose facts are of another kind of thing: a plan's exit fee says nothing of an add-on."""
    kinds = {truth.catalog[id].kind for id in lexicon_of(domain).on_sale(mentions.items, truth)}
    theirs = {name for id, item in truth.catalog.items() if item.kind in kinds for name in truth.of_items([id])}
    if not theirs:
        return request
    theirs |= {name for name, fact in domain.declared.facts.items() if fact.with_item_says or fact.type in kinds}
    kept = [
        name
        for name in request.intents
        if not (facts := {*domain.intents[name].facts}) or facts & theirs or facts & {*mentions.facts}
    ]
    return request if kept == request.intents else request.model_copy(update={"intents": kept, "wants_article": True})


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
        context=request.context,
        items=mentions.items,
        searches=[mentions.message],
        calculations=planned.calculations,
        yes_if=planned.yes_if,
    )
