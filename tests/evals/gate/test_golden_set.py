"""The gate of `make eval`, one test a case. Run it with `pytest -m golden`."""

import pytest

from atlas.domain.folder import Domain
from evals.datasets.cases import load_golden_set
from evals.harness.runner import evaluate
from evals.reports.exports import findings_by_test

pytestmark = pytest.mark.golden

DOMAIN = Domain()
TESTS = [*(case.id for case in load_golden_set(DOMAIN).cases), "whole run"]


@pytest.fixture(scope="module")
def findings():
    return findings_by_test(evaluate(DOMAIN))


@pytest.mark.parametrize("test", TESTS)
def test_the_gate_has_no_finding(findings, test):
    found = [each for (_, name), every in findings.items() if name.partition("@")[0] == test for each in every]
    assert not found, "\n".join(line for each in found for line in (each.subject, *each.details))
