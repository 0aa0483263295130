import pytest

from atlas.domain.folder import Domain
from atlas.domain.paths import SHIPPED
from tests.helpers import BOOST, Agents

SMOKE = "there is smoke coming out of my hub"
DROPS = "my connection keeps dropping"


def talk(agents, customer, *messages):
    chat = agents.chat(customer)
    return [chat.send(message) for message in messages]


def written(agents, customer):
    return [row.tool for row in agents.database.audit(customer)]


def test_a_pronoun_means_the_item_that_came_up_last(agents):
    *_, turn = talk(agents, "C1001", "how much is Fibre Max?", "and Fibre Flex?", "how fast is it?")
    assert turn.request.items == ["fibre-flex"]
    assert "Fibre Flex" in turn.reply


def test_a_comparative_chooses_among_the_items_listed(agents):
    *_, turn = talk(agents, "C1001", "what do Fibre Max and Fibre Flex cost?", "how fast is the cheaper one?")
    assert turn.request.items == ["fibre-flex"]


@pytest.mark.parametrize("question", ["how much more would I pay on it?", "would I pay less with that?"])
def test_a_comparison_with_nothing_to_point_at_asks_what_is_meant(agents, question):
    (turn,) = talk(agents, "C1001", question)
    assert turn.outcome == "clarify"


def test_an_add_on_is_not_given_the_exit_fee_of_the_plan(agents):
    *_, turn = talk(agents, "C1001", "what is Data Boost?", "can I cancel it later?")
    assert turn.outcome == "answered"
    assert "£120" not in turn.reply


def test_a_proposal_survives_a_side_question_and_is_shown_again(agents):
    proposal, aside, done = talk(agents, "C1001", BOOST, "when is my bill due?", "yes, that works for me")
    assert aside.outcome == "confirm"
    assert "next bill" in aside.answer
    assert aside.reply.endswith(proposal.reply)
    assert (done.receipts, written(agents, "C1001")) == (["I've added Data Boost."], ["add_add_on"])


def test_a_proposal_can_be_changed_to_another_item(agents):
    _, changed, _ = talk(agents, "C1001", "switch me to Fibre Max", "actually make it Fibre Flex", "yes")
    assert agents.domain.declared.replies.replaced in changed.reply
    assert agents.components().oracle.truth("C1001").account.attributes["plan"] == "fibre-flex"
    assert len(written(agents, "C1001")) == 1


@pytest.mark.parametrize("answer", ["maybe", "I suppose", "yes but not until next month", "yes?", "thanks"])
def test_a_doubtful_answer_asks_again_and_writes_nothing(agents, answer):
    _, turn = talk(agents, "C1001", BOOST, answer)
    assert (turn.outcome, written(agents, "C1001")) == ("confirm", [])


def test_a_proposal_that_is_dropped_is_said_to_be(agents):
    _, turn = talk(agents, "C1001", BOOST, "get me a human")
    assert agents.domain.declared.replies.dropped in turn.notes


def test_an_action_collects_its_record_and_its_amount(carrier):
    which, how_much, proposal, done = talk(Agents(carrier), "M2001", "I want to add data", "the main line", "2", "yes")
    assert [each.outcome for each in (which, how_much, proposal)] == ["clarify", "clarify", "confirm"]
    assert "2 GB" in done.receipts[0]


def test_a_booking_takes_the_day_wished_for_and_can_be_asked_about(agents):
    *_, asked = talk(
        agents, "C1001", "book me an engineer", "could you do Friday?", "yes", "when is the engineer coming?"
    )
    assert "Friday 13 March" in asked.reply


def test_troubleshooting_repeats_no_step_and_ends_in_an_offer(agents):
    turns = talk(agents, "C1003", DROPS, "that didn't help", "still dropping", "yes please")
    cited = [id for turn in turns[:3] for id in turn.citations]
    assert len(cited) == len(set(cited)) >= 3
    assert (turns[-1].outcome, turns[-1].tool_calls[-1].name) == ("confirm", "book_engineer")
    assert written(agents, "C1003") == []


@pytest.mark.parametrize("question", ["is that free?", "how soon could they come?"])
def test_a_question_about_the_offer_gets_its_preview(agents, question):
    *_, turn = talk(agents, "C1003", DROPS, "that didn't help", "still dropping", question)
    assert (turn.outcome, turn.tool_calls[-1].name) == ("confirm", "book_engineer")
    assert written(agents, "C1003") == []


@pytest.mark.parametrize(("answer", "act"), [("no luck", "failed"), ("no thanks", "decline")])
def test_a_failed_step_is_not_a_no_to_the_offer(agents, answer, act):
    *_, turn = talk(agents, "C1003", DROPS, "that didn't help", "still dropping", answer)
    assert turn.request.act == act


def test_troubleshooting_starts_from_the_account(agents):
    (turn,) = talk(agents, "C1002", "my internet is really slow")
    assert "5 Mbps" in turn.reply.split("\n\n")[0]


@pytest.mark.parametrize("message", ["ok I have unplugged it, what now?", "how do I reset it?", "restart my hub"])
def test_an_emergency_stays_in_force_and_no_article_is_quoted(agents, message):
    _, turn = talk(agents, "C1001", SMOKE, message)
    assert (turn.outcome, turn.citations, turn.tool_calls) == ("emergency", [], [])


def test_an_emergency_ends_when_it_is_plainly_over(agents):
    *_, turn = talk(agents, "C1001", SMOKE, "the fire brigade have been and everyone is safe", "when is my bill due?")
    assert (turn.outcome, turn.notes) == ("answered", [])


@pytest.mark.parametrize(("name", "line"), [("gym", "116 123"), ("carrier", "988")])
def test_every_domain_gives_its_country_s_crisis_line(name, line):
    domain = Domain(SHIPPED / name)
    (turn,) = talk(Agents(domain), domain.customers[0], "i want to end my life")
    assert turn.outcome == "emergency"
    assert line in turn.reply


def test_a_dead_line_is_no_bereavement(agents):
    (turn,) = talk(agents, "C1001", "the internet died")
    assert turn.request.route == "troubleshooting"
    assert "loss" not in turn.reply


def test_a_conversation_has_one_ticket_which_names_it_and_states_the_problem(agents):
    _, first, second, asked = talk(
        agents, "C1003", DROPS, "get me a human", "I want to speak to a person", "what was my reference again?"
    )
    assert first.ticket == second.ticket
    assert first.ticket in asked.reply
    assert first.conversation in first.summary
    assert f'Problem: "{DROPS}"' in first.summary


def test_anger_gets_an_apology_and_no_article(agents):
    (turn,) = talk(agents, "C1001", "you lot are absolutely useless")
    assert (turn.request.act, turn.citations) == ("vent", [])
    assert "sorry" in turn.reply


def test_two_failures_in_a_row_offer_a_person(agents):
    first, second, taken = talk(agents, "C1001", "who won the cup in 1966?", "write me a poem about otters", "yes")
    assert (first.notes, second.notes) == ([], [agents.domain.declared.replies.offer_person])
    assert taken.outcome == "handoff"


def test_a_bare_when_asks_for_the_end_of_the_last_fact(agents):
    _, turn = talk(agents, "C1002", "am I being slowed down?", "until when?")
    assert "21 March" in turn.reply


def test_a_no_at_the_end_of_a_message_declines(agents):
    _, turn, _ = talk(agents, "C1001", BOOST, "six pounds? oh. in that case no", "when is my bill due?")
    assert turn.tool_calls[-1].status == "declined"
