import pytest

from atlas.domain.folder import Domain
from atlas.domain.paths import SHIPPED
from atlas.understanding.engine_wording import labelled
from evals.datasets.cases import load_golden_set
from evals.datasets.leaks import copies_among


@pytest.mark.parametrize(("name", "holdout"), [("broadband", 0), ("broadband", 1), ("gym", 0), ("carrier", 0)])
def test_no_shipped_case_is_among_the_engine_s_examples(name, holdout):
    golden = load_golden_set(Domain(SHIPPED / name), holdout)
    examples = [text for text, _ in labelled("acts", "asking", "emergencies", "harmless")]
    planted = max((case.question for case in golden.cases), key=len)
    assert copies_among([*examples, planted], golden) == [planted]
