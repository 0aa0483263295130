"""Defines `atlas search` and `atlas index`."""

from typing import Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, ProfileOption, name_left_out, open_components, print_json
from atlas.limits import checked_question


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
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Index the articles now. Any other command does so when it needs to."""
    from knowledge.ingest.pdf import transcribe_scans

    components = open_components(domain)
    for transcript in transcribe_scans(components.domain.folder / "documents") if ocr else []:
        typer.echo(f"Wrote {transcript}. Read it over, and keep it with the scan.", err=True)
    left_out = components.domain.articles.left_out
    name_left_out(left_out.values())
    counts = {
        "documents": len(components.domain.documents),
        "chunks": len(components.knowledge_base.index.chunks),
        "graph_nodes": len(components.knowledge_base.graph.nodes),
        "newly_embedded": components.knowledge_base.index.embedder.computed,
    }
    if as_json:
        print_json(counts | {"left_out": left_out})
    else:
        typer.echo(", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items()))
