"""Brings `atlas/precomputed` up to date. Run it after changing a shipped domain's wording or articles."""

from collections.abc import Sequence
from pathlib import Path

from atlas.domain.folder import Domain
from atlas.domain.paths import SHIPPED
from atlas.guard.reader import ClaimReader
from atlas.local_models import PRECOMPUTED, LocalModels, local_models
from atlas.retrieval.knowledge_base import Corpus, KnowledgeBase
from atlas.retrieval.screening import Screen
from atlas.turn import Passage
from atlas.understanding.acts import ActClassifier
from atlas.understanding.danger import DangerDetector
from atlas.understanding.router import Router
from knowledge.models.encoders import LocalModel
from knowledge.models.output_cache import Vector
from knowledge.models.precomputed import Precomputed, write_precomputed


class _Watched(Precomputed):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.wanted: set[str] = set()

    def get(self, texts: Sequence[str]) -> dict[str, Vector]:
        self.wanted.update(texts)
        return super().get(texts)


def shared_inputs(cache_folder: Path) -> list[tuple[LocalModel, Precomputed, list[str]]]:
    """List what each model reads of the shipped domains, whatever a customer asks. No case is among it."""
    models = local_models(cache_folder, _Watched)
    for declaration in sorted(SHIPPED.glob("*/domain.toml")):
        _read(Domain(declaration.parent), models)
    return [
        (model, model.precomputed, sorted(model.precomputed.wanted))
        for model in dict.fromkeys(vars(models).values())
        if isinstance(model.precomputed, _Watched)
    ]


def _read(domain: Domain, models: LocalModels) -> None:
    DangerDetector(domain, models).prepare()
    Router(domain, models).prepare([])
    ActClassifier(domain, models).prepare([])
    ClaimReader(domain, models).fit()
    knowledge_base = KnowledgeBase(Corpus.of(domain, True), models, domain.settings().chunk_tokens, None)
    _ = knowledge_base.index, knowledge_base.multilingual_index
    screen = Screen(models)
    for chunk in knowledge_base.chunks:
        screen(Passage(chunk=chunk))


def main() -> None:
    written = set()
    for model, precomputed, inputs in shared_inputs(Domain().settings().cache_dir):
        write_precomputed(precomputed.path, dict(zip(inputs, model.outputs(inputs, "Reading"), strict=True)))
        written.add(precomputed.path)
        print(f"Wrote {precomputed.path}, with the outputs for {len(inputs):,} texts.")
    for of_another_revision in {*PRECOMPUTED.glob("*.npy")} - written:
        of_another_revision.unlink()


if __name__ == "__main__":
    main()
