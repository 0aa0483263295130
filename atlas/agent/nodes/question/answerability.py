"""Decides whether the passages answer the question. Being on its topic is not enough."""

from atlas.agent.components import Components
from atlas.dialogue import DialogueState
from atlas.retrieval.answerability import probability_of_an_answer
from atlas.turn import Turn
from atlas.understanding.mentions import Mentions
from knowledge.text import content_of

_LIKELY = 0.5


def decide_answerability(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    retrieval = turn.retrieval
    if retrieval is None or not retrieval.passages:
        return
    retrieval.answerability = 1.0 if retrieval.codes else probability_of_an_answer(retrieval.signals)
    retrieval.supported = retrieval.answerability >= components.settings.answer_threshold
    # The router's guess rests on little where it has only an item's name or an earlier topic to go on.
    request = turn.request
    is_a_guess = request.intents and (request.items or (request.context and request.context.leans))
    is_of_facts = turn.wants_only_facts and not turn.tool_calls
    if is_a_guess and is_of_facts and retrieval.answerability >= _LIKELY and not dialogue.emergency:
        request.wants_article = _asks_beyond_the_facts(components, turn)


def _asks_beyond_the_facts(components: Components, turn: Turn) -> bool:
    """Tell whether the best passage has words of the question that neither the facts nor their examples have."""
    domain = components.domain
    examples = [each for name in turn.request.intents for each in domain.wording.messages.get(name, [])]
    mentions = Mentions.of(turn.asked, domain, components.truth(turn).today)
    beyond = content_of(mentions.other_words) - content_of(" ".join([*turn.statements, *examples]))
    return components.knowledge_base.index.coverage(beyond, turn.passages[0].chunk.id) >= _LIKELY
