from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atlas.parsing.normalization import placed_lines
from atlas.parsing.relative_dates import find_relative_dates


def days_meant(text, today):
    [found] = find_relative_dates(text, today)
    reach = timedelta(found.days_either_way)
    return found.day.in_full - reach, found.day.in_full + reach


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [
        ("this Sunday", date(2026, 3, 15), date(2026, 3, 22)),
        ("the day after tomorrow", date(2026, 3, 12), date(2026, 3, 11)),
        ("3 weeks today", date(2026, 3, 31), date(2026, 3, 30)),
        ("early next month", date(2026, 4, 2), date(2026, 4, 20)),
        ("the end of this year", date(2026, 11, 30), date(2026, 6, 30)),
        ("last summer", date(2025, 8, 31), date(2026, 7, 1)),
        ("next January", date(2027, 1, 15), date(2026, 1, 15)),
        ("the last Saturday in March", date(2026, 3, 28), date(2026, 3, 21)),
        ("it ended last month", date(2026, 2, 3), date(2026, 3, 9)),
    ],
)
def test_a_relative_date_covers_the_days_that_it_can_mean(text, inside, outside):
    first, last = days_meant(text, date(2026, 3, 10))
    assert first <= inside <= last
    assert not first <= outside <= last


@pytest.mark.parametrize("text", ["used this month", "last month's bill", "on Monday 16 March", "for the year"])
def test_other_words_of_time_are_no_relative_date(text):
    assert list(find_relative_dates(text, date(2026, 3, 10))) == []


@given(st.dates(date(2000, 1, 1), date(2090, 1, 1)), st.sampled_from(["Monday", "Friday", "Sunday"]))
def test_this_weekday_is_the_next_such_within_a_week(today, name):
    first, last = days_meant(f"this {name}", today)
    assert first == last
    assert (f"{first:%A}", 0 < (first - today).days <= 7) == (name, True)


@given(st.lists(st.from_regex(r"[a-z]{1,6}", fullmatch=True), min_size=3, max_size=3), st.sampled_from(["\n", "\r\n"]))
def test_each_line_and_cell_is_placed_on_its_own_words(words, newline):
    draft = newline.join([f"**{words[0]}**", "", "| a | b | c |", "|-|-|-|", f"| d | {words[1]} | {words[2]} |"])
    assert [draft[place.start : place.stop].strip(" *") for _, place in placed_lines(draft)] == words
