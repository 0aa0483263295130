from hypothesis import given
from hypothesis import strategies as st

from atlas.understanding.consent import agrees, declines

YES = st.sampled_from(["yes", "Yes please", "ok", "go ahead", "that works for me", "sounds good", "yeah do it"])
DOUBT = st.sampled_from(["but", "if", "unless", "not", "maybe", "later", "tomorrow", "don't", "wait", "Friday", "3"])
WORDS = st.lists(st.sampled_from(["it", "is", "free", "please", "thanks", "then", "you", "can", "the"]), max_size=3)


@given(YES, st.sampled_from(["", ".", "!", ", thanks", " :)"]), st.sampled_from([str, str.upper, str.title]))
def test_a_plain_yes_agrees_however_it_is_typed(yes, ending, case):
    assert agrees(case(yes + ending))
    assert not declines(case(yes + ending))


@given(YES, st.sampled_from([" ", ", ", ". "]), WORDS, DOUBT, WORDS)
def test_a_yes_with_any_qualification_does_not_agree_whatever_the_classifier_says(yes, pause, before, doubt, after):
    assert not agrees(yes + pause + " ".join([*before, doubt, *after]), is_a_yes=lambda _: True)


@given(YES, WORDS)
def test_a_question_never_agrees(yes, words):
    assert not agrees(" ".join([yes, *words]) + "?", is_a_yes=lambda _: True)
