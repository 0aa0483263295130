"""Declares the intents that every domain has. A domain words one differently by declaring it under the same name."""

from babel import Locale

from atlas.domain.schema import Intent

_KINDS_OF_DANGER = ("fire", "electrical", "gas", "medical", "violence")
_CRISIS_LINES = {
    "GB": "call Samaritans free on 116 123, at any hour",
    "IE": "call Samaritans free on 116 123, at any hour",
    "US": "call or text the 988 crisis line, at any hour",
    "CA": "call or text the 988 crisis line, at any hour",
    "AU": "call Lifeline on 13 11 14, at any hour",
}
_SMALL_TALK = {
    "greeting": "Hello! What can I help you with?",
    "thanks": "You're welcome. Is there anything else I can help with?",
    "acknowledgement": "All right. Let me know if there's anything else I can help with.",
    "solved": "I'm glad that's sorted. Is there anything else I can help with?",
    "goodbye": "Thanks for getting in touch. Goodbye!",
    "about_the_agent": "I'm an automated assistant. I can answer your questions, or pass you to a person.",
}
RECALLED = ("own_booking", "own_changes", "own_ticket")


def engine_intents(locale: str) -> dict[str, Intent]:
    line = _CRISIS_LINES.get(Locale.parse(locale).territory or "", "find a free crisis line at findahelpline.com")
    crisis = (
        f"I'm so sorry that things are this hard. Please talk to someone now: you can {line}. "
        "If a life is at risk, call the emergency services straight away."
    )
    return {
        "emergency": Intent(route="emergency"),
        **{f"emergency_{kind}": Intent(route="emergency") for kind in _KINDS_OF_DANGER},
        "emergency_self_harm": Intent(route="emergency", reply=crisis),
        **{name: Intent(route="courtesy", reply=reply) for name, reply in _SMALL_TALK.items()},
        **dict.fromkeys(RECALLED, Intent(route="courtesy")),
        "person": Intent(route="handoff", reply="Of course. A member of our team will take this over."),
        "vague": Intent(route="clarify", reply="Could you tell me a little more about what you need?"),
        "vent": Intent(route="clarify", reply="I'm sorry that we've let you down. What has gone wrong?"),
    }
