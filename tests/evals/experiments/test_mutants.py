"""The rules of `atlas-eval mutate`, on the tiny domain. The whole catalogue runs nightly."""

import pytest

from atlas.domain.folder import Domain
from evals.experiments.mutants.catalogue import catalogue
from evals.experiments.mutants.trial import mutate
from evals.reports.manual import PROJECT
from tests.helpers import edit, run


@pytest.mark.parametrize("mutant", catalogue(Domain()), ids=lambda mutant: mutant.name)
def test_each_patch_still_applies(mutant):
    source = (PROJECT / mutant.file).read_text(encoding="utf-8")
    assert mutant.applied_to(source) not in (None, source)
    compile(mutant.applied_to(source), mutant.file, "exec")


@pytest.mark.slow
def test_only_a_failed_assertion_of_its_own_layer_kills_a_mutant(recorded, library):
    domain = Domain(library)
    (real,) = catalogue(domain, ["facts-dropped-from-prompt"])
    crash = {"layer": "reply", "new": "    if 1 / 0:\n"}
    changes = [{}, {"layer": "retrieval"}, crash, {"old": "no such line"}]
    fates = mutate(domain, [real.model_copy(update=change) for change in changes])
    assert [each.fate for each in fates] == ["killed", "survived", "crashed", "patch does not apply"]
    assert fates[1].caught_by.keys() == {"prompt"}


@pytest.mark.slow
def test_a_survivor_exits_1_and_the_unmutated_copy_must_pass_first(recorded, library):
    survived = recorded("mutate", "last-document-not-indexed", "danger-in-first-sentence-only")
    assert survived.code == 1
    assert "1 of 2 mutants killed" in survived.out
    edit(library / "accounts.yaml", "fine: 3.50", "fine: 4.50")
    refused = run("atlas-eval", "mutate", "--domain", library)
    assert (refused.code, "must pass first" in refused.err) == (2, True)
