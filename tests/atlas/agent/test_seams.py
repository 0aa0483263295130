"""Each seam takes another implementation, and the rest of the real graph goes on working around it."""

from atlas.agent.conversation import Conversation
from atlas.agent.graph import build_agent
from atlas.guard.extractor import Extraction
from atlas.turn import Draft, Request
from tests.helpers import BOOST


def chat(components):
    return Conversation(build_agent(components.domain, components=components), "C1001")


class Says:
    def __init__(self, text):
        self.text = text

    def answer(self, turn, tools):
        return Draft(author="model", text=self.text)


def test_another_understanding_chooses_the_facts_and_cannot_hide_an_emergency(agents):
    class AlwaysTheBill:
        def understand(self, message, dialogue, truth):
            return Request(route="account", intents=["bill"], searches=[message])

    components = agents.components()
    components.understanding = AlwaysTheBill()
    assert "£22" in chat(components).send("is there a cap on my data?").reply
    assert chat(components).send("my hub is on fire").outcome == "emergency"


def test_another_answerers_draft_goes_round_the_guard_and_repair(agents):
    components = agents.components()
    components.answerer = Says("There is no cap on your data.")
    turn = chat(components).send("is there a cap on my data?")
    assert [(draft.author, draft.check.verdict) for draft in turn.drafts] == [
        ("model", "held"),
        ("model", "held"),
        ("composer", "rendered"),
    ]
    assert "repair" in turn.timings


def test_the_guard_rules_on_what_its_extractor_finds(agents):
    class FindsNothing:
        def extract(self, draft, truth, evidence=None):
            return Extraction([], [])

    blind = agents.components()
    blind.claim_extractor = FindsNothing()
    verdicts = [each.check_draft("C1001", "Your data is unlimited.").verdict for each in (agents.components(), blind)]
    assert verdicts == ["held", "rendered"]


def test_the_callers_yes_is_not_read_as_words(agents, monkeypatch):
    conversation = agents.chat("C1001")
    proposal = conversation.send(BOOST).tool_calls[-1].key
    monkeypatch.setattr("atlas.agent.nodes.intake.consent.agrees", None)
    assert conversation.confirm(proposal).tool_calls[-1].status == "written"
