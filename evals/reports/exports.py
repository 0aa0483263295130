"""Exports a run as JSON, JUnit and Markdown. Text from customers, articles and models stays text in each."""

import re
from textwrap import indent
from typing import Any
from xml.etree import ElementTree

from evals.reports.scorecard import guard_rates, tables, unmeasured, verdict
from evals.results import Finding, Run


def as_json(run: Run) -> dict[str, Any]:
    """Export everything but the turns, which the saved run has."""
    return run.model_dump(mode="json", exclude={"results", "drafts"}) | {
        "exit_code": run.exit_code,
        "not_measured": unmeasured(run),
        "scores": run.scores(),
        "guard": {truth: rate.model_dump() for truth, rate in guard_rates(run).items()},
        "misjudged_drafts": [each.miss.model_dump() for each in run.drafts if each.fails],
        "cases": [
            {
                "name": result.name,
                "slice": result.slice,
                "first_failing_layer": result.first_failure.layer if result.first_failure else None,
                "graded": bool(result.scores),
                "error": result.error,
            }
            for result in run.results
        ],
    }


def findings_by_test(run: Run) -> dict[tuple[str, str], list[Finding]]:
    """Group the findings into one test a case, and one for whatever is about no single case."""
    names = {result.name for result in run.results}
    tests = {(r.slice, r.name): [f for f in run.findings if r.name in f.cases] for r in run.results}
    return tests | {("gate", "whole run"): [f for f in run.findings if not names.intersection(f.cases)]}


def as_junit(run: Run) -> str:
    suite = ElementTree.Element("testsuite", name=f"atlas-eval {run.configuration.domain}")
    known = {result.name: result.first_failure for result in run.results}
    ungraded = {result.name for result in run.results if not result.scores}
    for (slice, name), findings in findings_by_test(run).items():
        test = ElementTree.SubElement(suite, "testcase", classname=slice, name=name)
        if findings:
            tag = "error" if any(finding.kind == "incomplete" for finding in findings) else "failure"
            problem = ElementTree.SubElement(test, tag, message=_printable(findings[0].subject))
            problem.text = _printable("\n".join(line for each in findings for line in _about(name, each)))
        elif name in ungraded:
            ElementTree.SubElement(test, "skipped", message="not measured")
        elif failure := known.get(name):
            ElementTree.SubElement(
                test, "skipped", message=f"fails at the {failure.layer} layer, which the gate allows"
            )
    suite.set("tests", str(len(suite)))
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f"*/{tag}"))))
    ElementTree.indent(suite)
    return ElementTree.tostring(suite, encoding="unicode", xml_declaration=True) + "\n"


def _about(case: str, finding: Finding) -> list[str]:
    """Tell of a finding without its other cases, each of which is a test of its own."""
    if own := [str(miss) for miss in finding.misses if miss.case == case]:
        return [*own, *finding.notes, *(each.subject for each in finding.symptoms if case in each.cases)]
    return [*finding.rules, *finding.details]


def as_markdown(run: Run) -> str:
    lines = [f"## {verdict(run)}", ""]
    for finding in run.findings:
        told = _printable("\n".join([*finding.details, *finding.rules]))
        lines += [f"**{finding.layer or finding.kind}**: {_escaped(finding.title)}", "", indent(told, "    "), ""]
    for table in tables(run):
        header, *rows = (f"| {' | '.join(map(_escaped, row))} |" for row in (table.header, *table.rows))
        lines += [f"### {table.title}", "", header, "|---" * len(table.header) + "|", *rows, "", table.note, ""]
    return "\n".join(lines)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&#~]", r"\\\g<0>", " ".join(_printable(text).split()))


def _printable(text: str) -> str:
    return "".join(character for character in text if character.isprintable() or character == "\n")
