"""Fits the planner's weights and writes them. Run it after changing the planner's grammar or its features."""

import re

from atlas.domain.folder import BROADBAND, Domain
from atlas.planning.ranker import WEIGHTS
from evals.training.examples import QUESTIONS, examples_of
from evals.training.fitting import fit


def main() -> None:
    domains = [Domain(BROADBAND.with_name(path.stem)) for path in sorted(QUESTIONS.glob("*.jsonl"))]
    examples = [each for domain in domains for each in examples_of(domain)]
    WEIGHTS.write_text(re.sub(r"(?<=},)", "\n", fit(examples).model_dump_json()) + "\n", encoding="utf-8")
    sums = [each for each in examples if each.labelled.answer]
    reachable = sum(any(each.right) for each in sums)
    print(f"Wrote {WEIGHTS}. Of {len(sums)} questions with an answer, {reachable} have a candidate that gives it.")


if __name__ == "__main__":
    main()
