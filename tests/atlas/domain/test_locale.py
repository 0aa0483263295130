from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.domain.folder import Domain
from atlas.domain.locale import delocalised, written_amount, written_day, written_number
from atlas.domain.schema import Quantity
from atlas.errors import AtlasError
from atlas.parsing.dates import find_dates
from oracle.facts import Day
from tests.helpers import Agents, edit

EURO = Quantity(written_in="€", decimals=2, symbols={"€": 1})
LOCALES = st.sampled_from(["en_GB", "en_US", "de_DE", "fr_FR", "es_ES"])


@pytest.mark.parametrize(
    ("locale", "day", "money"),
    [
        ("en_GB", "4 March 2026", "€1,234.50"),
        ("en_US", "March 4, 2026", "€1,234.50"),
        ("de_DE", "4. März 2026", "1.234,50 €"),
    ],
)
def test_dates_and_money_are_written_as_the_locale_has_them(locale, day, money):
    assert written_day(Day(year=2026, month=3, day=4), locale) == day
    assert written_amount(Decimal("1234.5"), EURO, locale) == money


@given(st.dates(date(2000, 1, 1), date(2090, 1, 1)), st.integers(0, 10**9), LOCALES)
def test_what_is_written_is_read_back(when, cents, locale):
    day, number = Day.of(when), Decimal(cents) / 100
    assert next(find_dates(delocalised(written_day(day, locale), locale), when)).day == day
    assert Decimal(delocalised(written_number(number, locale, 2), locale).replace(",", "")) == number


def test_a_reply_in_another_locale_passes_its_own_guard(library):
    edit(library / "domain.toml", "format = 1", 'format = 1\nlocale = "de-DE"')
    agents = Agents(Domain(library))
    customer = agents.domain.customers[0]
    assert "3,50 €" in agents.chat(customer).send("what is my fine?").reply
    assert agents.components().check_draft(customer, "Your fine is 3,60 €.").verdict == "held"


def test_an_unknown_locale_is_named(library):
    edit(library / "domain.toml", "format = 1", 'format = 1\nlocale = "english"')
    with pytest.raises(AtlasError, match="known locale"):
        assert Domain(library).declared
