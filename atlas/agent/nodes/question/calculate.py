"""Has the oracle work out what the request calls for, and settle a yes-or-no question."""

from functools import partial

from atlas.agent.components import Components
from atlas.answering.working import Working, is_yes
from atlas.answering.yes_or_no import as_a_statement
from atlas.dialogue import DialogueState
from atlas.domain.phrasing import Phrasing
from atlas.limits import MAX_SEARCHES
from atlas.planning.article_terms import Articles
from atlas.planning.planner import Plan, plan
from atlas.planning.question import Question
from atlas.planning.terms import Term
from atlas.turn import Passage, Turn
from atlas.understanding.mentions import Mentions
from atlas.understanding.splitting import is_question, requests_in
from oracle.arithmetic import attempt
from oracle.calculations import facts_in

# Below this, the sum may not be what was asked, so the plain answer is given after it.
_SURE = 0.75


def calculate(components: Components, turn: Turn, dialogue: DialogueState) -> None:
    if not components.settings.account_facts:
        return
    domain, truth, request = components.domain, components.truth(turn), turn.request
    planned = Plan(request.calculations, request.yes_if)
    if not planned.calculations and domain.declared.facts and _may_be_one_sum(components, turn):
        from_articles = partial(article_terms, components) if turn.retrieval else None
        planned = plan(Question(turn.asked, truth, domain, request), from_articles)
    turn.calculations = [worked for each in planned.calculations if (worked := attempt(each, truth))]
    if turn.calculations:
        phrasing = components.tool_context(truth).phrasing
        working = Working(phrasing, truth).sentences(turn.calculations)
        turn.statements = list(dict.fromkeys([*working, *_also_asked(turn, planned, phrasing)]))
        request.wants_article &= planned.probability < _SURE and request.route != "account"
        turn.yes = is_yes(turn.calculations, planned.yes_if)
        _add_sources(components, turn)
    elif turn.wants_only_facts and len(request.records) < 2 and (statement := as_a_statement(turn.asked)):
        of_its_intents = [name for intent in request.intents for name in domain.intents[intent].facts]
        turn.yes = components.guard.is_so(statement, truth, {*turn.facts, *of_its_intents})


def _may_be_one_sum(components: Components, turn: Turn) -> bool:
    """Leave out a message of many questions, since the planner would mix their figures into one sum."""
    return len(turn.request.searches) <= MAX_SEARCHES and not _only_follows_an_article(components, turn)


def _only_follows_an_article(components: Components, turn: Turn) -> bool:
    """Tell whether a follow-up, such as "how many times can I?", names nothing that a sum could be of."""
    request, mentions = turn.request, Mentions.of(turn.asked, components.domain, components.truth(turn).today)
    leans = request.route != "account" and request.context is not None and request.context.leans
    return leans and not (mentions.values or mentions.periods or mentions.facts)


def _also_asked(turn: Turn, planned: Plan, phrasing: Phrasing) -> list[str]:
    """Keep the statements that no calculation covers, where there is a second question or the plan may be wrong."""
    if planned.probability >= _SURE and sum(map(is_question, requests_in(turn.asked))) < 2:
        return []
    read = [each.fact for worked in turn.calculations for each in facts_in(worked.calculation)]
    return [each for each in turn.statements if each not in phrasing.sentences(read, turn.facts)]


def article_terms(components: Components, question: Question) -> list[Term]:
    truth, mentions = question.truth, question.mentions
    if not components.knowledge_base.rewriter.is_english(mentions.text):
        return []
    scope, reach = components.retriever.scope(
        mentions.text, truth.holdings, [truth.catalog[id] for id in mentions.items]
    )
    return Articles(components.knowledge_base, scope, reach, components.screen).terms(question)


def _add_sources(components: Components, turn: Turn) -> None:
    """Add each passage that a figure was read from, so that the reply can cite it."""
    if turn.retrieval:
        chunks, known = components.knowledge_base.index.chunks, {passage.chunk.id for passage in turn.passages}
        sources = [id for id in turn.calculated_from if id in chunks and id not in known]
        turn.retrieval.passages += [components.screen(Passage(chunk=chunks[id])) for id in sources]
