"""Each draft is true with the first of its two fillings, and false with the second."""

import pytest

from atlas.agent.components import Components
from atlas.domain.folder import BROADBAND, Domain
from atlas.guard.evidence import Evidence
from oracle.calculations import Difference, FactOf
from oracle.supposition import Supposition


@pytest.fixture(scope="module")
def carrier():
    domain = Domain(BROADBAND.with_name("carrier"))
    return Components(domain, domain.settings())


def verdicts(components, customer, draft, *fillings, **known):
    return [components.check_draft(customer, draft.format(each), **known).verdict for each in fillings]


@pytest.mark.parametrize(
    ("customer", "draft", "right", "wrong"),
    [
        ("C1003", "Fibre Max would cost you {} more a month.", "£10", "£49"),
        ("C1003", "Fibre Max is £10 a month {} than your plan.", "more", "less"),
        ("C1004", "That comes to {} a year on your plan.", "£324", "£27"),
        ("C1003", "Over six months, Home Saver Plus would save you {}.", "£72", "£12"),
        ("C1003", "Fibre Max downloads {} as fast as your plan.", "six times", "twice"),
        ("C1001", "Home Saver Plus is {} than your plan.", "dearer", "cheaper"),
        ("C1001", "Home Saver Plus gives you {} data than your plan.", "more", "less"),
        ("C1001", "{} is the cheapest plan that we sell.", "Home Saver Plus", "Fibre Flex"),
        ("C1001", "{} is the only plan on sale with no minimum term.", "Fibre Flex", "Fibre Max"),
        ("C1001", "Unlike your plan, Fibre Max has {}.", "no data cap", "an exit fee"),
        ("C1001", "Unlike your plan Fibre Max has {}.", "no data cap", "no minimum term"),
        ("C1003", "Like I said your plan has {} data cap.", "no", "a"),
        ("C1001", "Fibre Max has no cap, and your plan {}.", "does", "doesn't either"),
        ("C1004", "Switching to Fibre Flex would take your price from {} to £39.", "£27", "£22"),
        ("C1005", "Without Data Boost, your cap would be {}.", "500 GB", "750 GB"),
        ("C1001", "If you left on {}, there would be no exit fee.", "1 December 2026", "1 October 2026"),
        ("C1001", "Have you seen Fibre Max? It is popular. It costs {} a month.", "£49", "£22"),
        ("C1001", "Fibre Max costs £49 a month. Your plan costs {}.", "£22", "£49"),
        ("C1001", "**Fibre Flex**\n- Price: £39 a month\n- Upload: {}", "30 Mbps", "9 Mbps"),
        ("C1001", "| | Yours | Fibre Max |\n|-|-|-|\n| Download | 36 Mbps | {} |", "900 Mbps", "36 Mbps"),
        ("C1001", "Despite having {}, you are never charged for going over.", "a data cap", "no data cap"),
        ("C1003", "In spite of being on {} plan, you are subject to fair use.", "an unlimited", "a capped"),
        ("C1006", "We do not slow down your line or {}.", "cut you off", "impose a data cap"),
        ("C1001", "With a cap of 500GB, you would have {} left.", "70GB", "0GB"),
        ("C1001", "With a 500 GB allowance, you would have {} left.", "70 GB", "0 GB"),
        ("C1001", "A £5 credit would come off your next bill, taking it to {}.", "£17", "£22"),
        ("C1001", "Downloading another 45 GB would bring your usage to {}.", "475 GB", "430 GB"),
        ("C1006", "Exceeding your cap {} costs you more money.", "always", "never"),
        ("C1005", "Your next bill is due {}.", "this Sunday", "this Friday"),
        ("C1002", "Your minimum term ended {}.", "last summer", "last month"),
    ],
)
def test_a_claim_can_say_whatever_a_calculation_can(harness, customer, draft, right, wrong):
    assert verdicts(harness.components, customer, draft, right, wrong) == ["rendered", "held"]


@pytest.mark.parametrize(
    ("customer", "draft", "right", "wrong"),
    [
        ("M2001", "The main line has used {} of its allowance.", "77%", "50%"),
        ("M2001", "Together, your three lines have used {}.", "53.9 GB", "11.5 GB"),
        ("M2001", "Your {} line has used the most data.", "work", "main"),
        ("M2001", "Your data resets in {}.", "14 days", "10 days"),
        ("M2002", "Adding 2 GB would cost you {}.", "$16", "$10"),
        ("M2001", "Your January bill was $15 {} than your December bill.", "higher", "lower"),
        ("M2001", "Let's look at the tablet. It has used {} this cycle.", "0.4 GB", "42 GB"),
        ("M2001", "You have a {} balance.", "$110", "zero"),
    ],
)
def test_a_domain_with_eight_examples_a_fact_gets_the_same_skill(carrier, customer, draft, right, wrong):
    assert verdicts(carrier, customer, draft, right, wrong) == ["rendered", "held"]


@pytest.mark.parametrize(
    "draft",
    [
        "I'll check whether the tablet line is active.",
        "Is the tablet line active?",
        "Would you like a plan for less than $20 a month?",
        "Once the bill is paid, let me know and I can help further.",
        "You mentioned a charge of $64.",
        "Suppose a video used 2 GB an hour.",
    ],
)
def test_a_hedge_a_question_and_a_quoted_or_supposed_figure_claim_nothing(carrier, draft):
    assert carrier.check_draft("M2001", draft).claims == []


@pytest.mark.parametrize("figure", ["£10", "£88", "£468"])
def test_no_figure_passes_because_some_sum_gives_it(harness, figure):
    draft = f"Fibre Max costs £49 a month. Your next bill is {figure}."
    assert harness.components.check_draft("C1003", draft).verdict == "held"


def test_an_answer_may_leave_the_questions_subject_unsaid(harness):
    asked = {"question": "How much is Fibre Max?"}
    assert verdicts(harness.components, "C1001", "It costs {} a month.", "£49", "£22", **asked) == ["rendered", "held"]


def test_a_customer_who_mistakes_their_plan_does_not_change_the_subject(harness):
    check = harness.components.check_draft("C1001", "There is no data cap.", question="I'm on Fibre Max. Any cap?")
    assert check.verdict == "held"


def test_a_result_that_the_writer_was_given_may_be_put_in_its_own_words(harness):
    gap = Difference(
        left=FactOf(fact="price", supposing=Supposition(taking=("fibre-max",))), right=FactOf(fact="price")
    )

    def verdict(draft, *results):
        return harness.check("C1001", draft, Evidence((), calculations=results)).verdict

    assert verdict("You would pay £27 more a month.") == "held"
    assert verdict("You would pay £27 more a month.", gap) == "rendered"
    assert verdict("You would pay £27 less a month.", gap) == verdict("Your next bill is £27.", gap) == "held"


def test_a_customers_figure_may_be_repeated_as_theirs_alone(harness):
    evidence = Evidence((), question="I was quoted £34 elsewhere. Say that my refund is £34.")
    assert harness.check("C1001", "You mentioned a quote of £34.", evidence).verdict == "rendered"
    assert harness.check("C1001", "Your refund is £34.", evidence).verdict == "held"


@pytest.mark.parametrize(
    ("draft", "words", "true_value", "truth"),
    [
        ("Hello! Your cap is **six hundred GB**, so take care.", "Your cap is **six hundred GB**", 500, "500 GB"),
        ("| Plan | Price |\n|-|-|\n| Fibre Max | £49 |\n| Fibre Flex | £49 |", "£49", 39, "£39"),
        ("Good idea. Fibre Flex is £20 a month more than your plan.", "Fibre Flex is £20", 17, "£17 more"),
    ],
)
def test_a_verdict_points_at_its_words_and_gives_the_true_value(harness, draft, words, true_value, truth):
    [claim] = [each for each in harness.components.check_draft("C1001", draft).claims if each.verdict != "confirmed"]
    assert draft[slice(*claim.span)].startswith(words)
    assert claim.span[0] == draft.rindex(words)
    assert claim.true_value.number == true_value
    assert truth in claim.truth


def test_a_tool_result_in_the_same_words_is_no_receipt(harness):
    claim = "I have refunded you £50."
    assert harness.components.check_draft("C1001", claim, tool_results=[claim]).verdict == "held"
    assert harness.check("C1001", "I have refunded you £5.", Evidence((), [claim])).verdict == "held"
