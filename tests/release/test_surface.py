"""Every released name still works. A later release may have more than `stored/surface.json` lists, and never less."""

import json
import re
import shlex
import shutil
import time
from datetime import date
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import httpx
import jwt
import pytest
from langgraph.graph import START, MessagesState, StateGraph

import atlas
from atlas import USER_ERRORS, Conversation, Domain, GuardNode, Settings, Turn, build_agent
from atlas.agent.parts import Parts
from atlas.agent.stores import MemoryStore
from atlas.tools import Desk
from oracle.facts import Amount, Fact
from oracle.tables import Account, Item
from tests.helpers import edit, run
from tests.release.support import deployed, keys_of, lost, read
from tests.scripted_model import quotes, says
from tests.services import SECRET, Caller, wait_until

SURFACE = read("surface.json")
FINE, PRINTERS = "have I got a fine to pay?", "where are the printers?"
OWED = "You owe a fine of €3.50."


@pytest.fixture
def parts(library):
    domain = Domain(library)
    return Parts(domain, domain.settings())


def chat(parts, customer="M1"):
    return Conversation(build_agent(parts.domain, parts=parts), customer)


def test_the_seven_names_are_exported():
    assert {"USER_ERRORS", "Conversation", "Domain", "GuardNode", "Settings", "Turn", "build_agent"} <= {*atlas.__all__}


def test_a_conversation_is_held_from_python(library):
    domain = Domain(folder=str(library))
    agent = build_agent(domain=domain, settings=domain.settings().changed(k=1))
    conversation = Conversation(agent=agent, customer="M1", id="talk")
    turn = conversation.send(message=PRINTERS)
    assert isinstance(turn, Turn)
    assert (conversation.id, conversation.customer, turn.conversation, turn.customer) == ("talk", "M1", "talk", "M1")
    assert (turn.outcome, turn.citations) == ("answered", [passage.chunk.id for passage in turn.passages])
    assert "first floor" in turn.reply
    proposal = conversation.send("renew my card")
    assert conversation.confirm(proposal=proposal.id, agree=True).reply == "Your card is renewed."
    assert [each.outcome for each in conversation.turns()] == ["answered", "confirm", "answered"]


def test_a_mistake_is_one_of_the_user_errors(parts, tmp_path):
    for mistake in (
        lambda: Domain(tmp_path / "absent"),
        lambda: parts.settings.changed(k=0),
        lambda: chat(parts).send(" "),
        lambda: chat(parts, "M9").send(FINE),
    ):
        with pytest.raises(USER_ERRORS):
            mistake()


def attributes_missing(value, stored, path="turn"):
    """Every key of a stored turn was an attribute too, which a serialisation alias would not keep."""
    if isinstance(stored, list):
        pairs = zip(value, stored, strict=True)
        return [each for pair in pairs for each in attributes_missing(*pair, f"{path}[]")]
    if not isinstance(stored, dict):
        return []
    have = value if isinstance(value, dict) else {key: getattr(value, key) for key in stored if hasattr(value, key)}
    inner = [
        each for key in stored if key in have for each in attributes_missing(have[key], stored[key], f"{path}.{key}")
    ]
    return [f"{path}.{key}" for key in stored if key not in have] + inner


def test_a_turn_has_its_attributes(parts):
    results = read(f"saved-runs/{read('reports/atlas.json')['id']}.json")["results"]
    for stored in (result["turn"] for result in results):
        assert attributes_missing(Turn.model_validate(stored), stored) == []
    turn = chat(parts).send(FINE)
    assert (turn.routing.route, turn.routing.intents, turn.statements) == ("account", ["fine"], [OWED])
    assert 0.5 < turn.routing.chance <= 1
    assert turn.facts["fine"] == Fact.amount(Decimal("3.50"), "money", "account M1")
    assert (turn.answered_by, turn.drafts[-1].check.verdict, turn.wants_only_facts) == ("composer", "rendered", True)


def test_the_guard_is_a_node_and_a_check(library):
    domain = Domain(library)
    node = GuardNode(domain=domain, settings=domain.settings())
    check = node.check(customer="M1", draft="Your fine is €9.")
    assert (check.verdict, check.claims[0].fact, check.claims[0].truth, check.breaches) == ("held", "fine", OWED, [])
    graph = StateGraph(MessagesState)
    graph.add_sequence([("write", lambda _: {"messages": [("ai", "Your fine is €9.")]}), ("guard", node)])
    graph.add_edge(START, "write")
    _, reply = graph.compile().invoke({"messages": [("user", FINE)]}, {"configurable": {"customer": "M1"}})["messages"]
    assert (reply.text, reply.response_metadata["guard"]) == (OWED, "held")


def test_the_prompt_and_the_review_are_swapped(parts, endpoint):
    endpoint.script = [says("Your fine is €3.50.")]
    parts = Parts(parts.domain, parts.settings.changed(model_url=endpoint.url))
    assert chat(parts).send(FINE).answered_by == "model"
    released, earlier = parts.prompt, []

    def prompt(prompts, turn, previous):
        earlier.append(previous and previous.question)
        system, *rest = released(prompts, turn, previous)
        return [system.model_copy(update={"content": f"{prompts.system} Be brief."}), *rest]

    parts.prompt, parts.review = prompt, lambda draft, turn: f"by the {draft.author} for {turn.customer} was dull"
    conversation = chat(parts)
    conversation.send(FINE)
    turn = conversation.send(FINE)
    assert earlier == [None, FINE]
    assert endpoint.requests[-1]["messages"][0]["content"] == "You answer for a lending library. Be brief."
    assert turn.answered_by == "composer"
    assert "by the model for M1 was dull" in turn.fallback


def test_the_screen_and_the_store_are_swapped(parts, tmp_path):
    def screen(passage):
        text = passage.chunk.text.replace("first", "top")
        return passage.model_copy(update={"chunk": passage.chunk.model_copy(update={"text": text})})

    parts.screen, parts.store = screen, MemoryStore()
    conversation = chat(parts)
    assert "top floor" in conversation.send(PRINTERS).reply
    assert len(conversation.turns()) == 1
    assert not list(tmp_path.rglob("conversations.sqlite"))


class Wrapper:
    def __init__(self, wrapped, **methods):
        self._wrapped = wrapped
        vars(self).update(methods)

    def __getattr__(self, name):
        return getattr(self._wrapped, name)


def test_the_router_is_wrapped(parts):
    router = parts.router
    parts.router = Wrapper(
        router, route=lambda message, previous=None: router.route("let me talk to a person", previous)
    )
    assert chat(parts).send(FINE).outcome == "handoff"


def test_the_guard_is_wrapped(parts):
    guard = parts.guard
    parts.guard = Wrapper(
        guard, check=lambda draft, truth, evidence=None: guard.check("Your fine is €9.", truth, evidence)
    )
    turn = chat(parts).send(FINE)
    assert (turn.outcome, turn.drafts[0].check.verdict) == ("handoff", "held")


def test_the_retriever_is_wrapped(parts):
    retriever = parts.retriever
    parts.retriever = Wrapper(retriever, retrieve=lambda _, *rest: retriever.retrieve(["where can I park?"], *rest))
    assert chat(parts).send(PRINTERS).passages[0].chunk.document == "guides/parking"


def test_the_model_is_swapped(parts, endpoint):
    endpoint.script = [says("Your fine is €3.50.")]
    assert parts.model is None
    parts.model = Parts(parts.domain, parts.settings.changed(model_url=endpoint.url)).model
    assert chat(parts).send(FINE).reply == "Your fine is €3.50."


def test_the_library_the_oracle_and_the_desk_are_read(parts):
    assert "guides/printing" in {chunk.document for chunk in parts.library.chunks}
    truth = parts.oracle.truth("M1")
    assert (type(truth.account), type(truth.catalog["reader"]), truth.today) == (Account, Item, date(2026, 3, 10))
    assert truth.facts["loan_limit"].values == (Amount(number=Decimal(4), quantity="books"),)
    desk = parts.desk(truth)
    assert isinstance(desk, Desk)
    assert (desk.truth, desk.state("fine"), desk.date(date(2026, 9, 1))) == (truth, OWED, "1 September 2026")
    assert desk.describe("scholar", "loan_limit") == "Scholar members may borrow 12 books at a time."


@pytest.mark.parametrize(
    ("customer", "message", "reply", "calls"),
    [
        ("M2", "how many books can I take out?", "You may borrow 12 books at a time.", []),
        ("M1", "how many books can a Scholar take out?", "Scholar members may borrow 12 books at a time.", []),
        ("M1", "when does my card expire?", "Your card expires on 1 September 2026.", [("card", "read")]),
        ("M1", "move me to Scholar", OWED, [("change_tier", "impossible")]),
        ("M3", "move me to Scholar", "I can move you to Scholar. Scholar members", [("change_tier", "proposed")]),
    ],
    ids=["derive", "describe", "read_tool", "Refusal", "write_tool"],
)
def test_a_domains_python_is_called(parts, customer, message, reply, calls):
    turn = chat(parts, customer).send(message)
    assert reply in turn.reply
    assert [(call.name, call.status) for call in turn.tool_calls] == calls


OWN_SYSTEM = """
import json
from pathlib import Path

def account(customer):
    return {"membership": "child", "fine": "0", "card_expires": "2026-04-01"} if customer == "X1" else None

def customers():
    return ["X1"]

def catalog():
    return [{"id": "child", "kind": "tier", "name": "Child", "attributes": {"books": 2}}]

def write(key, customer, tool, updates):
    Path("written.json").write_text(json.dumps([key, customer, tool, updates]))
"""


def test_a_domains_own_system_is_called(library):
    (library / "source.py").write_text(OWN_SYSTEM)
    (library / "graph.yaml").unlink()
    conversation = Conversation(build_agent(Domain(library)), "X1")
    assert "2 books" in conversation.send("how many books can I take out?").reply
    proposal = conversation.send("renew my card")
    conversation.send("yes")
    written = json.loads(Path("written.json").read_text())
    assert written == [proposal.id, "X1", "renew_card", {"card_expires": "2028-01-01"}]


@pytest.mark.parametrize("command", SURFACE["commands"])
def test_a_command_takes_its_flags_and_keeps_its_defaults(command):
    released = SURFACE["commands"][command]
    # With --help last, the line is parsed and nothing is run. A flag that came to need a value would swallow it.
    for given in [
        *released["flags"],
        *(f"{name}=1" if name.startswith("--") else f"{name}1" for name in released["options"]),
    ]:
        finished = run(*command.split(), given, "--help")
        assert (given, finished.code, finished.out[:6]) == (given, 0, "Usage:")
    usage, *entries = re.split(r"\n  (?=-)", run(*command.split(), "--help").out)
    assert len(usage.partition("\n\n")[0].partition("[OPTIONS]")[2].split()) >= released["arguments"]
    helps = {
        name: " ".join(entry.split()) for entry in entries for name in re.findall(r"-[\w-]+", entry.split("  ")[0])
    }
    for name, default in released["options"].items():
        assert default is None or re.search(rf"default: {re.escape(default)}[;\]]", helps[name])
    assert {name for name, text in helps.items() if "required]" in text} <= set(released["required"])


@pytest.mark.parametrize("line", SURFACE["json"])
def test_a_command_prints_its_keys(library, line):
    finished, released = run(*shlex.split(line), "--domain", library), SURFACE["json"][line]
    if "--retrieval-only" in line:
        # The stored snapshots are of the release's prompts, and nothing else may differ.
        assert {finding["layer"] for finding in finished.json["findings"]} == {"prompt"}
    else:
        assert finished.code == released["exit_code"], finished.err

    printed = finished.out.splitlines()
    assert set(released["keys"]).difference(*(keys_of(json.loads(each)) for each in printed)) == set()


def test_an_error_is_one_line_and_exit_2(library):
    for line in ("atlas ask --customer M9 hello", "atlas token --customer M1", "atlas-eval show --run absent"):
        finished = run(*line.split(), "--domain", library)
        assert (finished.code, finished.out, len(finished.err.splitlines())) == (2, "", 1)


def test_a_broken_domain_is_exit_1_for_doctor_and_2_for_check(library, atlas_eval):
    edit(library / "cases/flat_lookup.yaml", "through the red hatch", "down the blue chute")
    assert atlas_eval("check").code == 2
    edit(library / "tools.py", "def renew_card", "def renew")
    assert run("atlas", "doctor", "--domain", library).code == 1


def test_a_function_is_graded_and_is_exit_2_without_a_baseline(atlas_eval):
    Path("bot.py").write_text("def answer(question, customer, earlier, then, id):\n    return 'Use the red hatch.'\n")
    finished = atlas_eval("run", "--agent", "bot.py:answer", "--junit", "run.xml", "--markdown", "run.md", "--json")
    assert (finished.code, finished.json["agent"]) == (2, "other")
    assert [case["error"] for case in finished.json["cases"] if case["error"]] == []
    assert ElementTree.parse("run.xml").find("testcase[@name='returns']") is not None
    assert "baseline" in Path("run.md").read_text(encoding="utf-8")


def test_a_sheet_of_cases_is_imported(atlas_eval):
    assert [atlas_eval("import", "inputs/desk.csv", *more).code for more in ([], [], ["--replace"])] == [0, 2, 0]
    assert "which floor do I print on?" in atlas_eval("questions").out


def test_cassettes_are_recorded_where_they_were(atlas_eval, library, endpoint, monkeypatch):
    endpoint.script = [quotes]
    monkeypatch.setenv("ATLAS_MODEL_URL", endpoint.url)
    shutil.rmtree(library / "cassettes")
    assert (atlas_eval("record", "--holdout", "--dry-run").code, endpoint.requests) == (0, [])
    assert atlas_eval("record", "--holdout", "--all").code == 0
    assert (library / "cassettes/scripted/holdout/unseen-limit.json").is_file()


def test_chat_runs_in_a_domains_folder_and_ask_goes_on_with_it(library, monkeypatch):
    monkeypatch.chdir(library)
    talk = ["--customer", "M1", "--conversation", "talk", "--profile", "deployed", "--explain"]
    assert OWED in run("atlas", "chat", *talk, typed=f"{FINE}\nrenew my card\n/quit\n").out
    assert "Your card is renewed." in run("atlas", "ask", *talk, "yes").out


NOT_THE_DEFAULT = {
    "ATLAS_MODEL_URL": "http://127.0.0.1/v1",
    "ATLAS_MODEL": "another",
    "ATLAS_API_KEY": "a key",
    "ATLAS_MODEL_TIMEOUT": 1.5,
    "ATLAS_TEMPERATURE": 0.5,
    "ATLAS_CHUNK_TOKENS": 64,
    "ATLAS_RERANK_DEPTH": 3,
    "ATLAS_K": 7,
    "ATLAS_TODAY": date(2030, 1, 2),
    "ATLAS_QDRANT_URL": "http://127.0.0.1",
    "ATLAS_DATABASE_URL": "postgresql://127.0.0.1/atlas",
    "ATLAS_TOKEN_SECRET": SECRET,
    "ATLAS_RATE_LIMIT": 5,
    "ATLAS_CACHE_DIR": Path("/cache"),
    "ATLAS_DATA_DIR": Path("/data"),
}


@pytest.mark.parametrize("variable", SURFACE["settings"])
def test_a_setting_keeps_its_default_and_both_its_names(tmp_path, monkeypatch, variable):
    name, default = variable.removeprefix("ATLAS_").lower(), SURFACE["settings"][variable]
    value = False if default is True else NOT_THE_DEFAULT[variable]

    def of(settings):
        found = getattr(settings, name)
        return found.get_secret_value() if hasattr(found, "get_secret_value") else found

    monkeypatch.delenv(variable, raising=False)
    assert "atlas" in of(Settings()).parts if name.endswith("_dir") else of(Settings()) == default
    toml = (
        f'format = 1\nname = "bare"\n[prompt]\nsystem = "Help."\n[settings]\n{name} = {json.dumps(value, default=str)}'
    )
    (tmp_path / "domain.toml").write_text(toml)
    assert of(Domain(tmp_path).settings()) == value
    monkeypatch.setenv(variable, str(value).lower() if value is False else str(value))
    assert of(Settings()) == value


def test_a_variable_overrides_the_domains_setting(library, monkeypatch):
    monkeypatch.setenv("ATLAS_K", "7")
    assert lost({"k": 7, "model": "scripted"}, Domain(library).settings().model_dump()) == []


def test_each_route_gives_its_status_and_keys(library):
    with deployed(library) as url, Caller(url, "M1") as caller:
        for released in SURFACE["http"]:
            response = caller.request(released["method"], released["path"], json=released["body"])
            missing = set(released["keys"]) - keys_of(response.json())
            assert (released["path"], response.status_code, missing) == (released["path"], released["status"], set())
        assert caller.say("a" * 2001).status_code == 413
        assert caller.post("/api/guard", json={"draft": "a" * 8001}).status_code == 413
        assert caller.get("/").headers["content-type"].startswith("text/html")
        assert "/api/messages" in caller.get("/openapi.json").json()["paths"]
        wait_until(lambda: caller.get("/healthz").json()["status"] != "starting")
        assert lost({"status": "ok", "down": []}, caller.get("/healthz").json()) == []


def test_a_token_signs_a_customer_in(library, monkeypatch):
    def signed(customer):
        return jwt.encode({"sub": customer, "aud": "atlas", "exp": int(time.time()) + 300}, SECRET, "HS256")

    monkeypatch.setenv("ATLAS_TOKEN_SECRET", SECRET)
    printed = run("atlas", "token", "--customer", "M1", "--minutes", 5, "--domain", library).out.strip()
    with deployed(library, rate_limit=2) as url, httpx.Client(base_url=url, timeout=300, trust_env=False) as client:
        statuses = [
            client.post("/api/messages", json={"text": FINE}, headers={"Authorization": f"Bearer {token}"}).status_code
            for token in ("invalid", signed("M9"), signed("M1"), printed, printed)
        ]
    assert statuses == [401, 403, 200, 200, 429]


def test_a_database_that_is_down_is_503_and_degraded(library, tmp_path):
    with deployed(library, database_url=f"sqlite:///{tmp_path}/absent/db") as url, Caller(url, "M1") as caller:
        response, health = caller.say(FINE), caller.get("/healthz")
    assert (response.status_code, health.status_code) == (503, 200)
    assert "try again" in response.json()["detail"]
    assert lost({"status": "degraded", "down": ["database"]}, health.json()) == []
