"""Runs the gate inside a sandbox, and prints its findings as JSON."""

import sys

from atlas.cli.common import print_json, tune_process


def main() -> None:
    tune_process()
    from atlas.domain.folder import Domain
    from evals.harness.runner import evaluate
    from evals.results import Finding

    run = evaluate(Domain("."), studies=False, extent="sample" if sys.argv[1] == "sample" else "whole")
    crashed = {result.name for result in run.results if result.error}
    # Any assertion of a mutant's own layer kills it, whichever layer failed first.
    symptoms = {each.subject: (each, whole.details[:1]) for whole in run.findings for each in whole.symptoms}
    findings = [Finding(**dict(each), details=details) for each, details in symptoms.values()]
    for finding in findings:
        # A case that crashed fails its every assertion, which says nothing for them.
        if finding.cases and crashed.issuperset(finding.cases):
            finding.layer = None
    print_json([finding.model_dump() for finding in findings])
