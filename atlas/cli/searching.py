"""Defines `atlas search` and `atlas index`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from atlas.cli.common import (
    DomainOption,
    JsonOption,
    ProfileOption,
    name_left_out,
    name_warnings,
    open_components,
    print_json,
)
from atlas.errors import AtlasError
from atlas.limits import checked_question

if TYPE_CHECKING:
    from atlas.agent.components import Components
    from atlas.domain.folder import Domain
    from knowledge.ingest.documents import LoadedDocuments


def search(
    text: Annotated[str, typer.Argument(help="What to look for.")],
    customer: Annotated[str | None, typer.Option(metavar="ID", help="Keep to what applies to this customer.")] = None,
    k: Annotated[int, typer.Option("-k", min=1, max=50, help="How many chunks.")] = 5,
    profile: ProfileOption = "deployed",
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Show the chunks that retrieval finds."""
    text = checked_question(text)

    from atlas.cli.display import show_passages
    from atlas.retrieval.retriever import Retriever

    components = open_components(domain, profile)
    holdings = components.oracle.truth(customer).holdings if customer else []
    named = [item for item in components.domain.items if item.id in components.domain.item_names.ids_in(text)]
    passages = (
        Retriever(components.knowledge_base, components.settings.changed(k=k))
        .retrieve([text], holdings, named)
        .passages
    )
    name_left_out(components.domain.articles.left_out.values())
    if as_json:
        print_json([passage.chunk.model_dump(mode="json") | {"via": passage.via} for passage in passages])
    else:
        show_passages(passages)


def index(
    ocr: Annotated[bool, typer.Option("--ocr", help="First save the text of any scan that lacks it.")] = False,
    show: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only print the chunks of this file of documents/.")
    ] = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Index the articles now. Any other command does so when it needs to."""
    from knowledge.ingest.pdf.scans import transcribe_scans

    components = open_components(domain)
    for transcript in transcribe_scans(components.domain.folder / "documents") if ocr else []:
        typer.echo(f"Wrote {transcript}. Read it over, and keep it with the scan.", err=True)
    if show:
        _show_chunks(components, show, as_json)
        return
    report = report_on(components.domain.articles)
    counts = {
        "documents": len(components.domain.documents),
        "chunks": len(components.knowledge_base.index.chunks),
        "graph_nodes": len(components.knowledge_base.graph.nodes),
        "newly_embedded": components.knowledge_base.index.embedder.computed,
    }
    if as_json:
        print_json(counts | report)
    else:
        typer.echo(", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items()))


def report_on(read: "LoadedDocuments") -> dict[str, Any]:
    """Say on standard error what was left out, withheld or in doubt, and give the same for `--json`."""
    name_left_out(read.left_out.values())
    name_warnings(read.warnings)
    withheld = {each.id: each.withheld for each in read.withheld}
    for id, reason in withheld.items():
        typer.echo(f"Kept from customers: {id!r} is {reason}.", err=True)
    return {"left_out": read.left_out, "withheld": withheld, "warnings": read.warnings}


def _show_chunks(components: "Components", file: Path, as_json: bool) -> None:
    from atlas.cli.display import console, safe

    read, source = components.domain.articles, _source_of(file, components.domain)
    if source in read.left_out:
        raise AtlasError(read.left_out[source])
    name_warnings({source: read.warnings.get(source, [])})
    documents = [each for each in (*read.documents, *read.withheld) if each.source == source]
    chunks = [(chunk, each.withheld) for each in documents for chunk in components.knowledge_base.chunks_of(each)]
    if as_json:
        print_json([chunk.model_dump(mode="json") | {"withheld": withheld} for chunk, withheld in chunks])
        return
    for chunk, withheld in chunks:
        remarks = [withheld, "replaced" * chunk.superseded, "written by a customer" * (not chunk.trusted)]
        remarks += [f"only for {', '.join(ids)}" for ids in chunk.applies_to.values()]
        console.print(safe(chunk.id + "".join(f" ({each})" for each in remarks if each), "bold"), soft_wrap=True)
        console.print(safe(f"{chunk.titled_text}\n"), soft_wrap=True)


def _source_of(file: Path, domain: "Domain") -> str:
    """Find a file of the domain by its path from here or from documents/, or by its id."""
    folder, read = domain.folder / "documents", domain.articles
    documents = [*read.documents, *read.withheld]
    for source in dict.fromkeys([*(each.source for each in documents), *read.left_out]):
        if (folder / source).resolve() in (base.joinpath(file).resolve() for base in (Path(), domain.folder, folder)):
            return source
    if source := next((each.source for each in documents if each.id == file.as_posix()), ""):
        return source
    raise AtlasError(f"{file} is not one of the documents in {folder}. Copy it there, or give its path in there.")
