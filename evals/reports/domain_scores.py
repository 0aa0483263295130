"""Builds the scorecard's table of what a domain's own scorers measured."""

from collections import defaultdict
from statistics import fmean

from evals.measures import Score
from evals.reports.table import Table
from evals.results import Run


def domain_scores(run: Run) -> Table:
    by_measure: dict[tuple[str, str], list[Score]] = defaultdict(list)
    for result in run.results:
        for score in (each for each in result.scores if each.is_the_domains):
            by_measure[str(score.measure), result.slice].append(score)
    rows = [[*key, _summed_up(scores), scores[0].kind] for key, scores in sorted(by_measure.items())]
    return Table("The domain's own scorers", ["grade", "slice", "result", "kind"], rows)


def _summed_up(scores: list[Score]) -> str:
    if scores[0].kind in ("check", "invariant"):
        return f"{sum(not each.failed for each in scores)}/{len(scores)}"
    return f"{fmean(each.value for each in scores):.2f}"
