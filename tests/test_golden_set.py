"""The gate of `make eval`, one test a case. Run it with `pytest -m golden`."""

import pytest

from atlas.domain.folder import Domain
from evals.cases import load_golden_set
from evals.grading import answerers_of
from evals.reports.files import findings_by_test
from evals.results import Result
from evals.runner import evaluate

pytestmark = pytest.mark.golden

DOMAIN = Domain()
RESULTS = [
    Result(case=case, answerer=answerer)
    for case in load_golden_set(DOMAIN).cases
    for answerer in answerers_of(case, DOMAIN.settings().model)
]
TESTS = [*((result.slice, result.name) for result in RESULTS), ("gate", "whole run")]


@pytest.fixture(scope="module")
def findings():
    return findings_by_test(evaluate(DOMAIN))


@pytest.mark.parametrize("test", TESTS, ids="/".join)
def test_the_gate_has_no_finding(findings, test):
    assert not findings[test], "\n".join(line for each in findings[test] for line in (each.subject, *each.details))
