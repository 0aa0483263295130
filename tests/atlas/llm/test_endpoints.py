"""Hosted endpoints as their docs describe them, each imitated by a local server."""

import json
import time

import pytest
from langchain_core.messages import HumanMessage

from atlas.errors import AtlasError
from atlas.llm.chat_model import ModelError, connect
from atlas.settings import Settings
from tests.scripted_model import calls, completion, refuses, says

CAP, ANSWER = "is there a cap on my data?", "Your cap is 500 GB."
SIGNATURE = {"google": {"thought_signature": "c2lnbmVk"}}
SCHEMA = {"type": "object", "properties": {"colour": {"type": "string"}}}


def after_a_tool(request):
    return says(ANSWER) if request["messages"][-1]["role"] == "tool" else calls("usage")


def openai_reasoning(request):
    if "max_tokens" in request:
        return refuses("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", param="max_tokens")
    if "temperature" in request:
        return refuses("Unsupported value: 'temperature' does not support 0 with this model.", param="temperature")
    if "tools" in request and request.get("reasoning_effort") != "none":
        return refuses("Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.")
    return after_a_tool(request)


def ollama(request):
    message = {"role": "assistant", "content": "", "reasoning": "Hmm. " * 300}
    has_room = request.get("max_tokens", 0) >= 1000
    return completion(message | {"content": ANSWER}) if has_room else completion(message, "length")


def gemini(request):
    if request["messages"][-1]["role"] != "tool":
        message = json.loads(calls("usage")[1])["choices"][0]["message"]
        message["tool_calls"][0]["extra_content"] = SIGNATURE
        return completion(message, thinking=600)
    if request["messages"][-2]["tool_calls"][0].get("extra_content") != SIGNATURE:
        return refuses("Function call is missing a thought_signature in functionCall parts.")
    return says(ANSWER)


def anthropic(request):
    if "temperature" in request:
        return refuses("`temperature` is deprecated for this model.")
    if asked := request.get("response_format", {}).get("json_schema"):
        is_strict = asked.get("strict") and asked["schema"].get("additionalProperties") is False
        return says('{"colour": "red"}') if is_strict else refuses("response_format.json_schema.strict: Field required")
    return after_a_tool(request)


def vllm(request):
    answer = 'Here:\n```json\n{"colour": "red"}\n```' if "response_format" in request else ANSWER
    return says(f"They may have no cap, so I'll look.\n</think>\n\n{answer}")


def without_tools(status, message):
    return lambda request: refuses(message, status) if "tools" in request else says(ANSWER)


ENDPOINTS = {
    "OpenAI": openai_reasoning,
    "Ollama": ollama,
    "Gemini": gemini,
    "Anthropic": anthropic,
    "vLLM": vllm,
    "Ollama without tools": without_tools(400, "some-model does not support tools"),
    "OpenRouter without tools": without_tools(404, "No endpoints found that support tool use."),
    "llama.cpp without tools": without_tools(500, "tools param requires --jinja flag"),
}


@pytest.mark.parametrize("name", ENDPOINTS)
def test_an_endpoint_needs_only_a_url_a_name_and_a_key(agents, endpoint, name):
    endpoint.script = [ENDPOINTS[name]]
    turn = agents.chat("C1001", model_url=endpoint.url, model="my-deployment", api_key="key").send(CAP)
    assert (turn.answered_by, turn.reply) == ("model", ANSWER)
    assert ("tools" in endpoint.requests[-1]) == ("without tools" not in name)
    assert endpoint.headers[-1]["authorization"] == "Bearer key"


@pytest.mark.parametrize("behaviour", [anthropic, vllm])
def test_json_is_asked_for_and_read_in_the_endpoints_own_way(endpoint, behaviour):
    endpoint.script = [behaviour]
    answer = connect(Settings(model_url=endpoint.url)).in_json([HumanMessage("A colour?")], "colour", SCHEMA)
    assert json.loads(answer) == {"colour": "red"}


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_azure_gets_its_version_and_its_key(endpoint, ending):
    endpoint.script = [says("OK")]
    url = f"{endpoint.url}/deployments/mine{ending}?api-version=2025-01-01"
    connect(Settings(model_url=url, api_key="key")).reply([HumanMessage("Hello")])
    assert endpoint.paths == ["/v1/deployments/mine/chat/completions?api-version=2025-01-01"]
    assert endpoint.headers[0]["api-key"] == "key"


def test_a_quirk_is_learned_once_and_only_if_mending_it_worked(endpoint):
    model, hello = connect(Settings(model_url=endpoint.url)), [HumanMessage("Hello")]
    endpoint.script = [refuses("max_tokens is too large for this prompt")]
    with pytest.raises(ModelError, match="400"):
        model.reply(hello)
    endpoint.script, endpoint.requests = [openai_reasoning], []
    model.reply(hello)
    model.reply(hello)
    assert ["max_tokens" in request for request in endpoint.requests] == [True, False, False, False]


def test_one_400_does_not_turn_tools_off_for_the_next_turn(agents, endpoint):
    endpoint.script = [(400, "{}"), says(ANSWER)]
    conversation = agents.chat("C1001", model_url=endpoint.url)
    assert [conversation.send(CAP).answered_by for _ in range(2)] == ["model", "model"]
    assert ["tools" in request for request in endpoint.requests] == [True, False, True]


@pytest.mark.parametrize(
    ("scripted", "why"),
    [
        (completion({"role": "assistant", "content": f"{ANSWER} But"}, "length"), "cut off"),
        (completion({"role": "assistant", "content": ANSWER}, "content_filter"), "content filter"),
        (refuses("The prompt triggered a policy.", code="content_filter"), "content filter"),
        (says(f"<think>{ANSWER}"), "nothing"),
        (says(f"{ANSWER}</think>"), "nothing"),
    ],
)
def test_reasoning_and_unfinished_answers_never_reach_the_customer(agents, endpoint, scripted, why):
    endpoint.script = [scripted]
    turn = agents.chat("C1001", model_url=endpoint.url).send(CAP)
    assert (turn.answered_by, len(endpoint.requests)) == ("composer", 1)
    assert why in turn.fallback


def test_a_brief_failure_is_tried_again_unless_the_wait_would_pass_the_deadline(agents, endpoint):
    endpoint.script = [(429, "{}"), (503, "{}"), says(ANSWER)]
    assert agents.chat("C1001", model_url=endpoint.url).send(CAP).answered_by == "model"
    endpoint.script, endpoint.retry_after = [(429, "{}"), says(ANSWER)], 3600
    assert "429" in agents.chat("C1001", model_url=endpoint.url).send(CAP).fallback


def test_the_deadline_is_for_all_of_a_turns_calls(agents, endpoint):
    endpoint.script = [lambda request: time.sleep(0.6) or after_a_tool(request)]
    assert "within 1 seconds" in agents.chat("C1001", model_url=endpoint.url, model_timeout=1).send(CAP).fallback


def test_a_turn_counts_its_calls_its_tokens_and_their_cost(agents, endpoint):
    endpoint.script = [gemini]
    conversation = agents.chat("C1001", model_url=endpoint.url, input_price=2, output_price=10)
    conversation.send(CAP)
    usage = conversation.send(CAP).usage
    assert (usage.calls, usage.input_tokens, usage.output_tokens) == (2, 200, 620)
    assert usage.cost == pytest.approx(0.0066)
    assert conversation.turns()[-1].usage == usage


def test_the_limit_the_effort_and_other_parameters_are_settings(endpoint, monkeypatch):
    monkeypatch.setenv("ATLAS_MODEL_PARAMETERS", '{"top_k": 5}')
    endpoint.script = [says("OK")]
    settings = Settings.over({"model_url": endpoint.url, "max_output_tokens": 50, "reasoning_effort": "low"})
    connect(settings).reply([HumanMessage("Hello")])
    assert endpoint.requests[0].items() >= {"max_tokens": 50, "reasoning_effort": "low", "top_k": 5}.items()


@pytest.mark.parametrize(("given", "why"), [("top_k=5", "not JSON"), ('{"stream": true}', "sets `stream` itself")])
def test_parameters_that_cannot_work_are_refused(monkeypatch, given, why):
    monkeypatch.setenv("ATLAS_MODEL_PARAMETERS", given)
    with pytest.raises(AtlasError, match=why):
        Settings.over({})
