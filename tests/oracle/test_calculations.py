from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle.arithmetic import calculate
from oracle.calculations import Best, CanTake, Difference, FactOf, Figure, Ratio, Sum, TimeUntil, Total, Worked
from oracle.errors import UndefinedError
from oracle.facts import Amount
from oracle.predicates import Constraint
from oracle.supposition import Supposition

PRICES = {"home-saver": 22, "rural-connect": 19, "home-saver-plus": 27, "fibre-flex": 39, "fibre-max": 49}
ON_SALE = {"home-saver-plus": 67, "fibre-flex": 150, "fibre-max": 900}
PENCE = st.integers(0, 10**9).map(lambda pence: Decimal(pence) / 100)


@pytest.fixture(scope="module")
def work(harness):
    return lambda calculation, customer="C1001": calculate(calculation, harness.tool_context(customer).truth)


def figure(number, quantity="money"):
    return Figure(amount=Amount(number=number, quantity=quantity), source="the test")


def fact(name, **supposed):
    return FactOf(fact=name, supposing=Supposition(**supposed))


def at_least(name, number, quantity):
    return Constraint(fact=name, value=Amount(number=number, quantity=quantity), comparison="at least")


@pytest.mark.parametrize(
    ("customer", "calculation", "expected"),
    [
        ("C1003", Difference(left=fact("price"), right=fact("price", taking=["home-saver-plus"])), 39 - 27),
        ("C1001", fact("cap", taking=["data-boost"]), 500 + 250),
        ("C1005", fact("price", dropping=["data-boost"]), 28 - 6),
        # Data Boost is only for capped plans, so it does not move with the customer.
        ("C1005", fact("price", taking=["fibre-flex"]), 39),
        ("C1005", fact("over_by", dropping=["data-boost"]), 610 - 500),
        ("C1006", fact("extra_charge", usage=("used", 231)), 4 * 2),
        ("C1006", fact("extra_charge", usage=("used", 200)), 0),
        ("C1001", fact("exit_fee", on=date(2026, 11, 30)), 120),
        ("C1001", fact("exit_fee", on=date(2026, 12, 1)), 0),
        ("C1001", Ratio(part=fact("used"), whole=fact("cap"), unit="%"), 86),
        ("C1003", Ratio(part=fact("download", taking=["fibre-max"]), whole=fact("download")), 6),
        ("C1007", Total(each=fact("price"), count=fact("term_length"), unit="month", size=30), 49 * 18),
        ("C1001", TimeUntil(day=fact("due")), 28 - 10),
        ("C1004", TimeUntil(day=fact("term_end"), unit="month"), 6),
        ("C1002", TimeUntil(day=fact("term_end"), unit="month"), -6),
    ],
)
def test_results_agree_with_values_worked_out_from_the_price_list(work, customer, calculation, expected):
    assert work(calculation, customer).number == expected


def test_a_result_carries_its_inputs_and_their_records_and_can_be_stored(work):
    worked = work(Difference(left=FactOf(fact="price", items=["fibre-max"]), right=fact("bill")))
    assert [(each.number, each.result.record) for each in worked.inputs] == [
        (49, "plan fibre-max"),
        (22, "account C1001"),
    ]
    assert worked.result.record == "plan fibre-max, account C1001"
    assert Worked.model_validate_json(worked.model_dump_json()) == worked


@given(st.lists(PENCE, min_size=1, max_size=6), st.integers(0, 600))
def test_sums_and_totals_are_exact(work, amounts, months):
    total = Total(each=Sum(terms=[*map(figure, amounts)]), count=figure(months, "month"), unit="month")
    assert Fraction(work(total).number) == sum(map(Fraction, amounts)) * months


@given(PENCE, PENCE)
def test_a_difference_undoes_a_sum_and_a_share_is_a_hundred_ratios(work, one, other):
    both = Sum(terms=[figure(one), figure(other + 1)])
    assert work(Difference(left=both, right=figure(other + 1))).number == one
    share = work(Ratio(part=figure(one), whole=both, unit="%")).number
    assert float(share) == pytest.approx(float(100 * Fraction(one) / Fraction(one + other + 1)))


@given(st.sampled_from([f"C100{n}" for n in range(1, 8)]), st.sampled_from([*PRICES]), st.integers(0, 9000))
def test_supposing_gives_the_other_plans_price_and_changes_nothing(harness, work, customer, plan, used):
    before = dict(harness.tool_context(customer).truth.account.attributes)
    supposed = fact("price", taking=[plan], dropping=["data-boost"], usage=("used", used))
    assert work(supposed, customer).number == PRICES[plan]
    assert harness.tool_context(customer).truth.account.attributes == before


@given(st.dates(date(2020, 1, 1), date(2035, 1, 1)))
def test_the_time_until_a_date_leads_to_that_date(harness, today):
    truth = replace(harness.tool_context("C1001").truth, today=today)
    days, weeks = (calculate(TimeUntil(day=fact("term_end"), unit=unit), truth) for unit in ("day", "week"))
    assert today + timedelta(int(days.number)) == date(2026, 11, 30)
    assert 0 <= abs(days.number) - 7 * abs(weeks.number) < 7
    assert days.result.holds == (today <= date(2026, 11, 30))


@given(st.integers(1, 1000))
def test_the_best_item_is_the_cheapest_on_sale_that_meets_the_constraint(work, speed):
    best = work(Best(kind="plan", by="price", constraints=[at_least("download", speed, "speed")]))
    assert [each.item for each in best.result.values] == [id for id, its in ON_SALE.items() if its >= speed]


def test_no_cap_is_more_than_any_cap(work):
    best = work(Best(kind="plan", by="price", constraints=[at_least("cap", 10**6, "data")]))
    assert best.result.values[0].item == "home-saver-plus"


@pytest.mark.parametrize(
    ("customer", "item", "taking", "possible"),
    [
        ("C1001", "data-boost", [], True),
        ("C1003", "data-boost", [], False),
        ("C1001", "static-ip", [], False),
        ("C1001", "static-ip", ["fibre-flex"], True),
        ("C1003", "home-saver", [], False),
    ],
)
def test_an_item_can_be_taken_only_where_it_is_offered(work, customer, item, taking, possible):
    assert work(CanTake(item=item, supposing=Supposition(taking=taking)), customer).result.holds == possible


@pytest.mark.parametrize(
    ("calculation", "cause"),
    [
        (Difference(left=fact("price"), right=fact("used")), "not amounts of the same thing"),
        (Difference(left=fact("cap"), right=fact("used")), "cap has no figure"),
        (Ratio(part=fact("price"), whole=fact("exit_fee")), "zero"),
        (TimeUntil(day=fact("price")), "no date"),
        (fact("price", taking=["gold"]), "catalog has no"),
        (fact("price", dropping=["fibre-flex"]), "not dropped"),
        (FactOf(fact="billed", record="bills/B011"), "no record"),
    ],
)
def test_what_means_nothing_for_this_customer_is_refused(work, calculation, cause):
    with pytest.raises(UndefinedError, match=cause):
        work(calculation, "C1003")
