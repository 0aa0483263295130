"""Keeps an emergency in force. An article's everyday advice, such as to switch a device on, may be deadly in one."""

import re

from atlas.dialogue import Emergency
from atlas.domain.folder import Domain
from atlas.turn import Request
from atlas.understanding.danger import SELF_HARM
from atlas.understanding.reading import PARTLY
from knowledge.text import content_of

_OF_MONEY_OR_TIME = re.compile(
    r"(?i)\b(?:how much|pay|costs?|charged?|fees?|free|bill|refund|compensat\w+|replace\w*|new one|arrive|deliver\w*)\b"
)


def under_an_emergency(request: Request, message: str, emergency: Emergency, domain: Domain) -> Request:
    """Let through what cannot be advice on the danger, and give the emergency's own reply to the rest."""
    if request.route == "handoff" or (request.route == "emergency" and request.intents) or request.recalls:
        return request
    is_on_it = request.context is not None and request.context.question.startswith(emergency.message)
    leans_on_it = is_on_it and request.context is not None and request.context.weight >= PARTLY
    is_of_the_account = request.route == "account" and not leans_on_it
    is_of_money = request.route in ("account", "help", "troubleshooting") and _OF_MONEY_OR_TIME.search(message)
    if emergency.is_over:
        shares_its_words = bool(content_of(message) & content_of(emergency.message))
        is_advice = request.route in ("troubleshooting", "action", "clarify") or request.intents == ["acknowledgement"]
        is_advice &= leans_on_it or shares_its_words or request.context is None or is_on_it
        if emergency.kind == SELF_HARM or is_of_money or not (is_advice or leans_on_it):
            return request
    elif is_of_the_account and not is_of_money:
        return request.model_copy(update={"wants_article": False})
    elif is_of_money or (request.route == "action" and request.items):
        return request
    return Request(route="emergency", act=request.act, intents=[emergency.kind])


def is_on_something_else(request: Request) -> bool:
    return request.route in ("account", "help") and not (request.context and request.context.leans)
