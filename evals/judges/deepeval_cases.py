"""Turns a saved result into deepeval's two kinds of test case."""

from evals.judges.deepeval_metrics import ConversationalTestCase, LLMTestCase, ToolCall, Turn
from evals.judges.judge import context_of
from evals.scorers.scorer import ScoringContext


def cases_for(context: ScoringContext) -> tuple[LLMTestCase, ConversationalTestCase]:
    """Leave as None what the case does not say, so that a metric that needs it passes the case over."""
    case, turn = context.case, context.turn
    answering = [label.quote for label in case.labels if label.grade == 2]
    expected = " ".join(filter(None, [context.account.state(*case.facts), *answering]))
    turns = [each for each in (turn, context.result.next_turn) if each]
    called = [
        ToolCall(name=call.name, input_parameters=call.arguments, output=call.result)
        for each in turns
        for call in each.tool_calls
        if call.status in ("read", "written")
    ]
    # Another agent's passages are known only by what it reported, which is their id or their text.
    given = [each.chunk.id for each in turn.passages] if context.result.answerer == "other" else context_of(turn)
    single = LLMTestCase(
        input=case.question,
        actual_output=turn.reply,
        retrieval_context=[*given],
        expected_output=expected or None,
        context=[*context.answer_key.sources, *filter(None, [context.account.state(*case.facts)])] or None,
        tools_called=called,
        expected_tools=None if case.writes is None else [ToolCall(name=name) for name in case.writes],
    )
    said = [Turn(role="user" if each.role == "user" else "assistant", content=each.content) for each in turn.history]
    for each in turns:
        said.append(Turn(role="user", content=each.question))
        said.append(Turn(role="assistant", content=each.reply, retrieval_context=[*given] if each is turn else None))
    role = context.harness.domain.declared.prompt.system
    return single, ConversationalTestCase(turns=said, chatbot_role=role, expected_outcome=expected or None)


def fingerprint(single: LLMTestCase, conversation: ConversationalTestCase) -> str:
    """Give all that a metric can read, and nothing that differs from one run to the next."""
    read = {"retrieval_context", "expected_output", "context", "tools_called", "expected_tools"}
    return f"{single.model_dump_json(include=read)} {[each.content for each in conversation.turns]}"
