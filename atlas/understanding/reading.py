"""Reads a message in the light of the conversation: which topic it is on, and how it would stand alone."""

import re
from dataclasses import dataclass

from atlas.dialogue import DialogueState, Topic
from atlas.domain.folder import Domain
from atlas.turn import Context
from atlas.understanding.discourse import Discourse, discourse_of
from atlas.understanding.ellipsis import completed
from atlas.understanding.mentions import Mentions
from atlas.understanding.references import POINTS_BACK, References, refers_back
from knowledge.text import content_of
from oracle.truth import Truth

# How far a message leans on its topic.
WHOLLY, PARTLY, SLIGHTLY = 1.0, 0.6, 0.3

_OF_THEIR_OWN = r"my|mine|our|am i|have i|i'?m on"


@dataclass(frozen=True)
class Reading:
    question: str
    topic: Topic | None = None
    weight: float = 0
    corrects: bool = False
    repeats_the_question: bool = False
    """Whether it is the topic's last question again, with one part changed."""

    @property
    def context(self) -> Context | None:
        return Context(question=self.topic.words, weight=self.weight, cited=self.topic.cited) if self.topic else None


def read(message: str, dialogue: DialogueState, domain: Domain, truth: Truth) -> Reading:
    if dialogue.topic is None:
        return Reading(message)
    discourse = discourse_of(message)
    topic = _topic_of(discourse, dialogue.topics)
    if discourse.changes_topic and not discourse.returns:
        return Reading(discourse.text)
    text = References(topic, domain, truth).resolved(discourse.text)
    if swapped := completed(text, topic.question, domain, truth):
        weight = topic.request.context.weight if topic.request.context else SLIGHTLY
        return Reading(swapped, topic, weight, discourse.corrects, repeats_the_question=True)
    mentions = Mentions.of(text, domain, truth.today)
    if _wants_the_item(mentions, topic, truth):
        text = f"{text.rstrip('?. ')} for {truth.catalog[topic.items[-1]].name}"
        return Reading(text, topic, SLIGHTLY, discourse.corrects)
    return Reading(text, topic, _weight(discourse, mentions), discourse.corrects)


def _topic_of(discourse: Discourse, topics: list[Topic]) -> Topic:
    """Stay on the current topic, unless the message goes back to one that it shares more words with."""
    shared = [len(content_of(discourse.text) & content_of(each.words)) for each in topics]
    if not discourse.returns and (shared[-1] or points_back(discourse.text)):
        return topics[-1]
    earlier = range(len(topics) - (discourse.returns and len(topics) > 1 and not any(shared)))
    return topics[max(earlier, key=lambda place: (shared[place], place))]


def points_back(text: str) -> bool:
    return any(refers_back(text, found) for found in POINTS_BACK.finditer(text))


def _wants_the_item(mentions: Mentions, topic: Topic, truth: Truth) -> bool:
    """Tell whether a message asks for a fact that the item in focus has, and names nothing else that it is of."""
    if mentions.items or not topic.items or mentions.says(f"{_OF_THEIR_OWN}|the one"):
        return False
    is_bare = not content_of(mentions.other_words) and re.search(r"(?i)how much", mentions.text)
    has_it = {*mentions.facts} & truth.of_items(topic.items[-1:]).keys()
    return bool(
        is_bare
        or (has_it and len(content_of(mentions.other_words)) <= 1 and (topic.request.items or topic.is_a_choice))
    )


def _weight(discourse: Discourse, mentions: Mentions) -> float:
    own = len(content_of(mentions.text))
    if not own or (points_back(mentions.text) and own <= 2 and not mentions.items):
        return WHOLLY
    is_tied = discourse.continues or discourse.corrects or discourse.returns or points_back(mentions.text)
    is_a_fragment = own == 1 and not mentions.items
    return PARTLY if (is_tied or is_a_fragment) and not (mentions.facts and mentions.says(_OF_THEIR_OWN)) else SLIGHTLY
