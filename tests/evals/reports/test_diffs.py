from hypothesis import given
from hypothesis import strategies as st

from evals.reports.diffs import changed_words
from knowledge.text import diff

lines = st.lists(st.text("ab ", max_size=12), max_size=4).map("\n".join)


def test_only_the_changed_words_of_a_long_line_are_marked():
    before = "one two three four five six seven eight costs £2 a day"
    assert changed_words(diff(before, before.replace("£2", "£3"))) == [
        [("same", "… four five six seven eight costs"), ("removed", "£2"), ("added", "£3"), ("same", "a day")]
    ]


def test_unlike_lines_are_shown_whole_and_moved_ones_are_left_out():
    assert changed_words("-kept\n-old words\n+quite another line\n+kept") == [
        [("removed", "old words")],
        [("added", "quite another line")],
    ]


@given(lines, lines)
def test_any_difference_shows(before, after):
    assert bool(changed_words(diff(before, after))) == (before.splitlines() != after.splitlines())
