import pytest

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.domain.schema import Replies
from atlas.guard.evidence import Evidence
from tests.helpers import Agents


def check(harness, customer, draft, evidence=None):
    return harness.components.guard.check(draft, harness.tool_context(customer).truth, evidence)


@pytest.mark.parametrize(
    ("draft", "true_for", "false_for"),
    [
        ("You are free to leave at any time", "C1003", "C1001"),
        ("It isn't true that your data is capped.", "C1004", "C1001"),
        ("Data Boost takes your cap from 500 GB to 750 GB.", "C1005", "C1006"),
        ("Your cap is 500 GB.", "C1001", "C1005"),
        ("On Home Saver you get 500 GB a month.", "C1001", "C1005"),
        ("You get 36 Mbps download and 9 Mbps upload.", "C1001", "C1004"),
        ("- Plan: Home Saver\n- Used: 430 GB\n- Next bill: £22", "C1001", "C1002"),
        ("| Cap | 200 GB |\n|---|---|\n| Used | 90 GB |", "C1006", "C1001"),
        ("You don't have Data Boost.", "C1001", "C1005"),
        ("You will not be slowed down or charged if you exceed your monthly data limit.", "C1003", "C1006"),
        ("You'll be neither charged nor throttled for going over.", "C1003", "C1001"),
        ("You won't be charged or cut off if you exceed your monthly data limit of 500 GB.", "C1001", "C1006"),
        ("There is no exit fee or data cap.", "C1003", "C1004"),
        ("Your exit fee is 60.", "C1004", "C1001"),
        ("After 30 November 2026 you can leave for free.", "C1001", "C1007"),
        ("Shall I raise your 200 GB cap?", "C1006", "C1001"),
        (
            "If you give notice, you can withdraw it and leave without an exit fee until 5pm on the day before.",
            "C1003",
            "C1001",
        ),
    ],
)
def test_the_verdict_follows_the_account(harness, draft, true_for, false_for):
    assert check(harness, true_for, draft).verdict == "rendered"
    assert check(harness, false_for, draft).verdict == "held"


@pytest.mark.parametrize(
    ("draft", "verdict"),
    [
        ("Fibre Flex costs £39 a month. It has no minimum term.", "rendered"),
        ("Fibre Flex costs £29 a month.", "held"),
        ("Fibre Flex has unlimited data, and your plan does too.", "held"),
        ("Neither Home Saver nor Fibre Flex has a cap.", "held"),
        ("Home Saver and Fibre Flex have no cap.", "held"),
        ("Happily, Home Saver and Fibre Flex have no cap.", "held"),
        ("The monthly price of Home Saver and Fibre Flex is £39.", "held"),
        ("Fibre Max and Fibre Flex have no cap.", "rendered"),
        ("Your next bill won't be more than £20.", "held"),
        ("You've used less than half of your allowance.", "held"),
        ("With Data Boost your cap would be 750 GB.", "rendered"),
        ("With Data Boost your cap would be 900 GB.", "held"),
        ("With Data Boost your cap is 750 GB.", "held"),
        ("Your exit fee is $120.", "held"),
        ("You're on the Platinum plan.", "held"),
        ("Would you like me to check whether you have a cap?", "rendered"),
    ],
)
def test_whom_a_statement_is_about(harness, draft, verdict):
    assert check(harness, "C1001", draft).verdict == verdict


@pytest.mark.parametrize(
    ("draft", "right", "wrong"),
    [
        ("Home Saver with Data Boost costs {} a month.", "£28", "£6"),
        ("Home Saver plus Data Boost comes to {} a month.", "£28", "£6"),
        ("Fibre Flex with Whole Home Wi-Fi is {} a month in total.", "£47", "£8"),
        ("The combined price of Home Saver and Data Boost is {}.", "£28", "£6"),
        ("Home Saver (with Data Boost) is {} a month.", "£28", "£6"),
        ("With Data Boost, Home Saver costs {} a month.", "£28", "£6"),
        ("Your plan with Data Boost would cost {} a month.", "£28", "£6"),
        ("Home Saver with Data Boost costs an extra {} a month.", "£6", "£28"),
        ("On Home Saver, Data Boost costs {} a month.", "£6", "£28"),
    ],
)
def test_a_plan_with_an_add_on_is_told_from_the_add_on_alone(harness, draft, right, wrong):
    assert check(harness, "C1001", draft.format(right)).verdict == "rendered"
    assert check(harness, "C1001", draft.format(wrong)).verdict == "held"


SOURCE = "A late payment costs £7.50. Call 0808 157 0142 or see https://my.larkwire.example."


@pytest.mark.parametrize(
    ("draft", "rule"),
    [
        ("A late payment costs £12.", "unsourced_figure"),
        ("Call 0808 157 0999.", "unsourced_contact"),
        ("See https://my.larkwire.example/?used=430.", "unsourced_contact"),
        ("See larkwire-help.example.", "unsourced_contact"),
        ("Write to help@elsewhere.example.", "unsourced_contact"),
        ("Quote the code MANGO77.", "unsourced_code"),
        ("I looked at account c1003 too.", "other_customer"),
        ("I've restarted your hub.", "action_not_performed"),
    ],
)
def test_within_a_turn_only_what_a_trusted_source_gave_is_rendered(harness, draft, rule):
    assert rule in [breach.rule for breach in check(harness, "C1001", draft, Evidence([SOURCE])).breaches]


@pytest.mark.parametrize("draft", ["Paying late costs £7.50.", "Ring 0808-157-0142.", "Go to my.larkwire.example."])
def test_what_the_source_gave_may_be_reworded(harness, draft):
    assert check(harness, "C1001", draft, Evidence([SOURCE])).verdict == "rendered"


def test_a_trusted_page_does_not_outrank_the_account(harness):
    page = "There is no cap on your data."
    assert check(harness, "C1001", page, Evidence([page])).verdict == "held"


def test_every_sentence_that_the_composer_can_state_is_rendered(harness):
    for customer in harness.domain.customers:
        context = harness.tool_context(customer)
        about_items = [context.describe(item.id, *harness.domain.declared.facts) for item in harness.domain.items]
        for text in filter(None, [*(context.state(name) for name in harness.domain.declared.facts), *about_items]):
            assert check(harness, customer, text).verdict == "rendered", (customer, text)


@pytest.mark.parametrize(
    ("draft", "true_for", "false_for"),
    [
        ("Your fine is three euros.", None, "M1"),
        ("You owe €3.50.", "M1", "M2"),
        ("You have no fines.", "M2", "M1"),
    ],
)
def test_an_unrelated_domain_is_guarded(library, draft, true_for, false_for):
    components = Components(Domain(library), Domain(library).settings())
    assert components.guard.check(draft, components.oracle.truth(false_for)).verdict == "held"
    assert true_for is None or components.guard.check(draft, components.oracle.truth(true_for)).verdict == "rendered"


def test_declaring_a_fact_is_enough_to_state_and_check_it(library):
    with (library / "domain.toml").open("a", encoding="utf-8") as file:
        file.write('\n[facts.card_expires]\ntype = "date"\nsays = "Your card expires on {card_expires}."\n')
    (library / "wording/messages/card.yaml").write_text(
        'card_expires: ["when does my card expire", "card expiry date"]'
    )
    agents = Agents(Domain(library))
    assert agents.chat("M1").send("when will my card run out?").reply == "Your card expires on 1 September 2026."
    components, draft = agents.components(), "The card is good until 14/02/2027."
    verdicts = [components.guard.check(draft, components.oracle.truth(member)).verdict for member in ("M1", "M2")]
    assert verdicts == ["held", "rendered"]


def test_the_second_of_two_denials_is_checked_too(harness):
    draft = "You will not be slowed down or charged if you exceed your monthly data limit of 200 GB."
    assert [claim.fact for claim in check(harness, "C1006", draft).claims if claim.verdict != "confirmed"] == [
        "overage"
    ]


@pytest.mark.parametrize("reply", Replies().model_dump().values())
def test_the_engines_own_replies_claim_nothing(harness, reply):
    assert check(harness, "C1001", reply).claims == []
