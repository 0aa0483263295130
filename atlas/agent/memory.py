"""Updates the dialogue's state from a finished turn."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState, Topic
from atlas.domain.folder import Domain
from atlas.turn import Exchange, Turn
from atlas.understanding.lexicon import lexicon_of
from atlas.understanding.reading import PARTLY
from knowledge.text import content_of
from oracle.calculations import Best
from oracle.truth import Truth

_EXCHANGES_KEPT = 20
_TOPICS_KEPT = 6


def has_failed(turn: Turn) -> bool:
    request = turn.request
    asks_for_a_value = request.unclear is not None or request.route == "action"
    return request.act == "dispute" or turn.outcome == "refused" or (turn.outcome == "clarify" and not asks_for_a_value)


def remember(turn: Turn, dialogue: DialogueState, components: Components) -> None:
    request = turn.request.model_copy(update={"question": turn.asked})
    repeated = turn.reply if turn.reply in dialogue.receipts and request.act == "agree" else None
    exchange = Exchange(
        question=turn.question,
        outcome=turn.outcome,
        intents=request.intents,
        items=request.items,
        receipt=next(iter(turn.receipts), repeated),
    )
    dialogue.exchanges = [*dialogue.exchanges, exchange][-_EXCHANGES_KEPT:]
    dialogue.receipts += turn.receipts
    if turn.outcome == "clarify" and (request.unclear or request.route == "action"):
        dialogue.unfinished = request
    elif request.route in ("action", "handoff", "emergency") or request.act == "decline" or request.records:
        dialogue.unfinished = None
    if len(request.records) == 1:
        collection = request.records[0].partition("/")[0]
        dialogue.records = [
            *(key for key in dialogue.records if not key.startswith(f"{collection}/")),
            *request.records,
        ]
    if dialogue.emergency and dialogue.emergency.message == turn.question:
        dialogue.topics.append(Topic(opening=turn.question, question=turn.question, request=request))
    elif request.route in ("account", "help", "troubleshooting", "action") and not turn.consent:
        _update_the_topic(turn, dialogue, components.domain, components.truth(turn))


def _update_the_topic(turn: Turn, dialogue: DialogueState, domain: Domain, truth: Truth) -> None:
    request, context = turn.request.model_copy(update={"question": turn.asked}), turn.request.context
    before = next((each for each in reversed(dialogue.topics) if context and each.words == context.question), None)
    if request.act in ("dispute", "repeat") or (request.route == "action" and context is None and dialogue.proposal):
        before = before or dialogue.topic
    topic = Topic(opening=turn.asked, question=turn.asked, request=request)
    if before and _stays_on(before, turn):
        topic = before.model_copy(update={"question": turn.asked, "request": request})
        dialogue.topics.remove(before)
    named = lexicon_of(domain).on_sale(request.items, truth)
    # Only ids are taken from the reply, so an article can bring an item up and say nothing more.
    said = lexicon_of(domain).on_sale(domain.item_names.ids_in(turn.reply), truth)
    topic.items = named or (said if len(said) == 1 else topic.items if not said else [])
    if chosen := [said[0] for each in turn.calculations if said and isinstance(each.calculation, Best)]:
        topic.items, topic.is_a_choice = chosen[:1], True
    earlier = before.listed if before else []
    topic.listed = list(dict.fromkeys([*(earlier if len(named or said) < 2 else []), *named, *([] if named else said)]))
    topic.facts = list(turn.facts) or topic.facts
    topic.cited = list(dict.fromkeys([*topic.cited, *([] if turn.wants_only_facts else turn.citations)]))
    topic.tried = context.tried if context and context.tried else topic.tried
    dialogue.topics = [*dialogue.topics, topic][-_TOPICS_KEPT:]


def _stays_on(topic: Topic, turn: Turn) -> bool:
    request, documents = turn.request, {id.rpartition("#")[0] for id in topic.cited}
    return bool(
        request.context is None
        or request.context.weight >= PARTLY
        or {*request.items} & {*topic.items}
        or content_of(turn.asked) & content_of(topic.words)
        or any(id.rpartition("#")[0] in documents for id in turn.citations)
    )
