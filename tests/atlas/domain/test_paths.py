from atlas.domain.folder import Domain
from evals.reports.manual import PROJECT


def test_a_shipped_suite_is_kept_apart_from_its_domain(broadband):
    assert broadband.suite.cases == PROJECT / "evals/suites/broadband/cases"
    assert broadband.suite.cassettes_of("a/b:c") == PROJECT / "cassettes/broadband/a-b-c"


def test_a_teams_domain_holds_its_own_suite_even_under_a_shipped_name(library):
    folder = library.rename(library.with_name("broadband"))
    assert {path.parent for path in vars(Domain(folder).suite).values()} == {folder}
