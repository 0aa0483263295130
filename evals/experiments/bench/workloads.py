"""Defines the timed workloads. Each runs in a process of its own, with an empty cache."""

import shutil
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import numpy as np

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.domain.new import start_domain
from atlas.local_models import CHECKPOINTS
from evals.datasets.cases import Case, load_golden_set
from evals.datasets.labels import Anchors
from evals.experiments.bench.manuals import write_manual
from evals.harness.harness import open_harness
from evals.metrics.ranking import ndcg
from evals.scorers.retrieval import final_ranking
from knowledge.index.index import Index
from knowledge.index.scope import Scope
from knowledge.index.vector_store import connect
from knowledge.ingest.chunking import Chunk
from knowledge.models.encoders import Embedder
from knowledge.models.output_cache import Vector
from knowledge.search.hybrid import hybrid_search
from knowledge.text import terms

Figures = dict[str, float]
T = TypeVar("T")

_DIMENSIONS = 384
_PAGES = 10
_PLANS = 10
_WORDS_IN_A_CHUNK = 45
_QUERIES_AT_SCALE = 100


def retrieval_side_by_side() -> Figures:
    """Time the two by turns at each question, since a shared core's speed drifts from one minute to the next."""
    from evals.experiments.bench.stock import StockPipeline

    with open_harness(Domain()) as harness:
        retriever, chunks = harness.components.retriever, harness.components.knowledge_base.chunks
        stock, anchors = StockPipeline(chunks), Anchors(chunks)
        searches: dict[str, Callable[[Case], list[str]]] = {
            "Atlas": lambda case: final_ranking(
                retriever.retrieve([case.question], harness.tool_context(case.customer).truth.holdings)
            ),
            "stock": lambda case: stock.search(case.question),
        }
        for warming_up in ("where is the hub?", "wo ist der Router?"):
            retriever.retrieve([warming_up])
            stock.search(warming_up)
        milliseconds: dict[str, list[float]] = defaultdict(list)
        quality = defaultdict(list)
        for case, name in product((case for case in _plain_cases(harness.domain) if case.labels), searches):
            (ranking,), spent = _timed(searches[name], [case])
            milliseconds[name] += spent
            quality[name].append(ndcg(ranking, anchors.grades(case), 10))
    return {
        f"{name}, {label}": figure
        for name in searches
        for label, figure in (_spread(milliseconds[name]) | {"nDCG@10": fmean(quality[name])}).items()
    }


def composer_turns() -> Figures:
    """Time the cases that expect an answer, since a refusal or an emergency skips most of the layers."""
    with open_harness(Domain()) as harness:
        for warming_up in ("where is the hub?", "wo ist der Router?", "tell me of my cap, term and exit fee"):
            harness.play(Case(id="warm", customer=harness.domain.customers[0], question=warming_up))
        cases = [case for case in _plain_cases(harness.domain) if case.outcome == "answered" and not case.earlier]
        results, milliseconds = _timed(harness.play, cases)
    by_layer = defaultdict(list)
    for turn in filter(None, (result.turn for result in results)):
        for layer, spent in turn.timings.items():
            by_layer[layer].append(spent)
    layers = ("safety", "route", "account_facts", "retrieve", "draft", "guard")
    return _spread(milliseconds) | {f"median ms, {layer}": float(np.median(by_layer[layer])) for layer in layers}


def guard_on_long_drafts() -> Figures:
    """Time each long true draft once. The other drafts come first, so that every classifier has been fitted."""
    with open_harness(Domain()) as harness:
        guard, oracle = harness.components.guard, harness.components.oracle
        drafts = load_golden_set(harness.domain).drafts
        for draft in (each for each in drafts if not each.slice.startswith("long")):
            guard.check(draft.draft, oracle.truth(draft.customer))
        long = [each for each in drafts if each.slice.startswith("long") and each.truth == "true"]
        _, milliseconds = _timed(lambda each: guard.check(each.draft, oracle.truth(each.customer)), long)
    return _spread(milliseconds)


def reindexing() -> Figures:
    settings = Domain().settings()
    folder = Path(shutil.copytree(Domain().folder, settings.cache_dir / "domain"))

    def embedded() -> int:
        components = Components(Domain(folder), settings)
        before = components.local_models.embedder.computed
        return components.knowledge_base.index.embedder.computed - before

    at_first, (edited, deleted, *_) = embedded(), sorted(folder.glob("documents/wifi/*.md"))
    edited.write_text(edited.read_text(encoding="utf-8") + "\nOne more sentence.\n", encoding="utf-8")
    after_an_edit = embedded()
    deleted.unlink()
    return {"texts embedded at first": at_first, "after an edit": after_an_edit, "after a deletion": embedded()}


def indexing_pages(kind: str) -> Figures:
    """Time a file from its bytes to a searchable index, in processor time. The first run only loads the models."""
    settings, seconds = Domain().settings(), {}
    for pages in (2, _PAGES, 10 * _PAGES):
        folder = settings.cache_dir / str(pages)
        start_domain(folder, None)
        write_manual(folder / "documents" / f"manual.{kind}", pages)
        started = time.process_time()
        Components(Domain(folder), settings).knowledge_base.index.sparse_search("hub", Scope(), 1)
        seconds[pages] = time.process_time() - started
    few, many = seconds[_PAGES], seconds[10 * _PAGES]
    return {f"s, {_PAGES} pages": few, f"s, {10 * _PAGES} pages": many, "ratio": many / few}


class _MadeUpVectors(Embedder):
    def embed(self, texts: Sequence[str], activity: str = "") -> Vector:
        vectors = np.random.default_rng(len(texts)).standard_normal((len(texts), _DIMENSIONS), dtype=np.float32)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def search_at_scale(size: int) -> Figures:
    """Time search over made-up chunks in the help centre's words, with a filter that admits a tenth of them."""
    domain, random = Domain(), np.random.default_rng(0)
    components = Components(domain, domain.settings())
    words = np.array([word for chunk in components.knowledge_base.chunks for word in terms(chunk.text)])
    chunks = [
        Chunk(
            id=f"{n // 5}#{n}",
            document=str(n // 5),
            source="made up",
            title="Help",
            text=" ".join(random.choice(words, _WORDS_IN_A_CHUNK)),
            applies_to={"plan": (str(n % _PLANS),)},
        )
        for n in range(size)
    ]
    embedder, scope = _MadeUpVectors(CHECKPOINTS["embedder"], components.settings.cache_dir), Scope.of([("plan", "0")])
    questions = [case.question for case in _plain_cases(domain) if case.labels][:_QUERIES_AT_SCALE]
    started = time.perf_counter()
    index = Index(chunks, embedder, "scale", {}, connect(None))
    index.sparse_search("hub", scope, 1)
    opening = time.perf_counter() - started
    queries = list(zip(questions, embedder.embed(questions), strict=True))
    _, milliseconds = _timed(lambda query: hybrid_search(index, query[0], query[1], scope, 20), queries)
    return _spread(milliseconds) | {"s to open": opening}


def _plain_cases(domain: Domain) -> list[Case]:
    return [case for case in load_golden_set(domain).cases if case.is_plain]


def _timed(work: Callable[..., T], inputs: Sequence[object]) -> tuple[list[T], list[float]]:
    outputs, milliseconds = [], []
    for each in inputs:
        started = time.perf_counter()
        outputs.append(work(each))
        milliseconds.append(1000 * (time.perf_counter() - started))
    return outputs, milliseconds


def _spread(milliseconds: list[float]) -> Figures:
    return {"median ms": float(np.median(milliseconds)), "p95 ms": float(np.percentile(milliseconds, 95))}
