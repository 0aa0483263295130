from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.domain.locale import written_amount
from atlas.guard.statements import statements_in
from oracle.facts import Amount, Day


def values(harness, text):
    statements = statements_in(text, harness.components.claim_reader.values, date(2026, 3, 10))
    return [span.value for statement in statements for span in statement.values.values()]


@pytest.mark.parametrize(
    ("text", "number", "quantity"),
    [
        ("a hundred and twenty quid", 120, "money"),
        ("GBP 1,200.50", "1200.50", "money"),
        ("There is a £60 fee", 60, "money"),
        ("for each £2", 2, "money"),
        ("16p", "0.16", "money"),
        ("$120", 120, "$"),
        ("**750GB**", 750, "data"),
        ("a 500-gig allowance", 500, "data"),
        ("half a terabyte", 500, "data"),
        ("one point two TB", 1200, "data"),
        ("５００ GB", 500, "data"),
        ("5 MB", "0.005", "data"),
        ("5 Mb", 5, "speed"),
        ("one megabit per second", 1, "speed"),
        ("a two-year term", 720, "duration"),
        ("a year and a half", 540, "duration"),
    ],
)
def test_amounts(harness, text, number, quantity):
    assert values(harness, text) == [Amount(number=Decimal(number), quantity=quantity)]


@pytest.mark.parametrize("text", ["one of our plans", "you may call", "per month", "it is a good day"])
def test_ordinary_words_are_not_values(harness, text):
    assert values(harness, text) == []


def test_a_bare_number_takes_its_neighbours_unit(harness):
    assert [(each.number, each.quantity) for each in values(harness, "0.4 of your 2 TB")] == [
        (400, "data"),
        (2000, "data"),
    ]


@given(
    st.dates(date(2020, 1, 1), date(2039, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%d.%m.%y", "%d %B %Y", "%B %d, %Y", "%A the %dth of %b %Y", "%d-%b-%Y"]),
)
def test_a_date_is_read_in_any_spelling(harness, day, spelling):
    assert values(harness, f"It ends on {day.strftime(spelling)}.") == [Day.of(day)]


def test_a_date_in_words(harness):
    assert values(harness, "due on the twenty-eighth of March") == [Day(month=3, day=28)]


@given(st.decimals(0, 99_999, places=2), st.sampled_from(["money", "data", "speed"]))
def test_what_atlas_writes_it_reads_back(harness, number, quantity):
    amount = Amount(number=number, quantity=quantity)
    assert values(
        harness, f"It is {written_amount(amount.number, harness.domain.declared.quantities[quantity], 'en_GB')}."
    ) == [amount]


@given(
    st.lists(st.sampled_from([*"£$|-/.,:()\n⟦⟧0 9", "31", "Feb", " of ", "GB", "one ", "and ", "if ", "½", "²", "٣"]))
)
def test_any_text_can_be_read(harness, pieces):
    assert all(value.kind in ("amount", "day") for value in values(harness, "".join(pieces)))
