"""Understands the messages that ask nothing new: small talk, a failed step, pushing back, and "what did you say?"."""

import re

from atlas.dialogue import DialogueState, Topic
from atlas.domain.engine_intents import RECALLED, engine_intents
from atlas.domain.folder import Domain
from atlas.planning.question import LESS, MORE
from atlas.turn import Act, Context, Request
from atlas.understanding.acts import Acts
from atlas.understanding.discourse import discourse_of
from atlas.understanding.mentions import Mentions
from atlas.understanding.reading import WHOLLY, points_back
from atlas.understanding.splitting import is_question
from knowledge.text import content_of
from oracle.truth import Truth

_INTENT_OF_LABEL = dict.fromkeys(("agree", "decline", "unsure", "all_clear"), "acknowledgement")
_ACT_OF_LABEL: dict[str, Act] = {"agree": "agree", "decline": "decline", "vent": "vent", "vague": "ask"}
_ACT_OF_LABEL |= {"person": "request", **dict.fromkeys(RECALLED, "ask")}
_A_REFERENCE = r"ref(?:erence)?|(?:ticket|case) (?:number|no|id)"
_A_DAY = r"(?:what|which) (?:day|date|time)"
_FEW_TERMS = 3
_POSSIBLY = 0.4
_MOSTLY = 0.75


def on_the_topic(message: str, acts: Acts, topic: Topic) -> Request | None:
    """Ask the topic's question again, if the message only says that its answer did not do."""
    asks_more = any(map(is_question, acts.phrases("ask")))
    has_failed = acts.has("failed") or (acts.likeliest == "failed" and acts.is_("failed", at_least=_POSSIBLY))
    has_failed |= topic.request.route == "troubleshooting" and _goes_on(message, topic)
    if topic.request.route == "action" or asks_more:
        return None
    if has_failed and topic.cited:
        return asked_again(topic, "failed", tried=[*topic.tried, message])
    if acts.is_("more", "failed"):
        return asked_again(topic, "ask", tried=topic.tried)
    if acts.has("dispute") or acts.is_("dispute", "repeat"):
        return topic.request.model_copy(update={"act": "repeat" if acts.likeliest == "repeat" else "dispute"})
    return None


def when_it_ends(mentions: Mentions, request: Request, topic: Topic, domain: Domain) -> Request | None:
    """Take a bare "until when?" after a fact for a question about the date on which that fact ends."""
    ends = [end for name in topic.facts if (end := domain.declared.facts[name].ends)]
    is_bare = request.context is not None and request.context.weight >= WHOLLY and not mentions.items
    if not (ends and is_bare and mentions.says("when") and topic.request.route == "account"):
        return None
    return Request(route="account", intents=[], context=request.context, facts=ends[:1], searches=[mentions.text])


def with_nothing_to_compare(mentions: Mentions, request: Request, domain: Domain) -> Request | None:
    """Ask what is meant, if a conversation opens with "how much more is it?". Search finds a figure for any words."""
    comparative = rf"(?i)\b(?:{MORE}|{LESS})\b"
    has_a_subject = mentions.items or mentions.values or content_of(re.sub(comparative, "", mentions.other_words))
    compares_it = re.search(comparative, mentions.text) and points_back(mentions.text)
    if request.route != "help" or has_a_subject or not compares_it:
        return None
    return Request(route=domain.intents["vague"].route, intents=["vague"])


def by_itself(acts: Acts, mentions: Mentions, dialogue: DialogueState, domain: Domain) -> Request | None:
    """Give the engine's own intent for a message, if it has one."""
    label = "person" if acts.phrases("person") and acts.is_("person", "vent", at_least=_POSSIBLY) else acts.likeliest
    name, engines = _INTENT_OF_LABEL.get(label, label), engine_intents(domain.declared.locale)
    if name == "thanks" and not mentions.says(r"thank\w*|thx|ty|cheers|ta|appreciate\w*"):
        name = "acknowledgement"
    if name == "solved" and not dialogue.exchanges:
        return None
    asks_nothing = 1 - acts.whole["ask"] >= _MOSTLY and not any(map(is_question, acts.phrases("ask")))
    asks_nothing &= acts.whole[label] >= (_MOSTLY if is_question(mentions.text) else _POSSIBLY)
    if name not in engines or not (asks_nothing or (name in ("person", *RECALLED) and acts.has(label))):
        return None
    intent = domain.intents[name]
    if name in RECALLED:
        # With nothing of theirs to recall, "when is the engineer coming?" is a question for the articles.
        is_known = intent.tool or (dialogue.receipts if name == "own_booking" else dialogue.exchanges)
        is_asked = any(map(is_question, acts.by_phrase)) or mentions.says("remind|tell|show|confirm|check|again")
        if not (is_known and is_asked) or (name == "own_changes" and mentions.facts):
            return None
    elif intent.route != engines[name].route or (name != "person" and mentions.items):
        return None
    act = _ACT_OF_LABEL.get(label, "small_talk")
    return Request(route=intent.route, act=act, intents=[name], searches=[mentions.text], probability=acts.whole[label])


def of_what_was_done(mentions: Mentions, dialogue: DialogueState, domain: Domain, truth: Truth) -> Request | None:
    """Take a question that wants nothing but a reference or a day for one about the ticket or the booking."""
    if not is_question(discourse_of(mentions.text).text) or mentions.facts:
        return None
    is_on_the_action = any(each.request.route == "action" for each in dialogue.topics[-2:])
    has_a_day = any(Mentions.of(each, domain, truth.today).days for each in dialogue.receipts[-1:])
    if dialogue.ticket and mentions.says(_A_REFERENCE):
        name = "own_ticket"
    elif has_a_day and is_on_the_action and mentions.says(_A_DAY) and len(content_of(mentions.text)) <= _FEW_TERMS:
        name = "own_booking"
    else:
        return None
    return Request(route=domain.intents[name].route, intents=[name], searches=[mentions.text])


def _goes_on(message: str, topic: Topic) -> bool:
    """Tell whether a message says that the fault is still there, in the words that first described it."""
    said = content_of(message)
    return "still" in said and bool(said & content_of(topic.opening) - {"still"}) and not is_question(message)


def asked_again(topic: Topic, act: Act, tried: list[str]) -> Request:
    context = Context(question=topic.words, weight=WHOLLY, cited=topic.cited, wants_something_new=True, tried=tried)
    route = "help" if topic.request.route == "account" else topic.request.route
    question = topic.opening if act == "failed" else topic.question
    return Request(
        route=route,
        act=act,
        intents=[],
        question=question,
        context=context,
        items=topic.request.items,
        searches=[question],
        wants_article=True,
    )
