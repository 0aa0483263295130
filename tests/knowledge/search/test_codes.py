import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.search.codes import Codes, codes_in

CODES = Codes(["E-101: the door is open.", "E-102: the drain is blocked."])


@given(
    st.integers(10, 99999), st.sampled_from(["E{}", "E-{}", "e{}", "e–{}"]), st.sampled_from(["", "?", ".", " mean"])
)
def test_a_code_is_read_whole_however_it_is_typed(number, spelling, ending):
    assert CODES.asked_in(f"what does {spelling.format(number)}{ending}") == {f"E{number}"}


@pytest.mark.parametrize("typed", ["E102", "e 102", "E-102"])
def test_a_known_code_is_written_as_the_articles_do(typed):
    assert CODES.respelt(f"it shows {typed}") == "it shows E-102"


def test_a_word_of_no_known_series_is_no_code():
    assert CODES.asked_in("I live in LS12, with 500GB a month") == set()


def test_a_figure_is_no_code():
    assert codes_in("It costs £102, or v10.5 of it") == set()
