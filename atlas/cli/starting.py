"""Defines `atlas init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from atlas.cli.common import DomainOption, JsonOption, print_json
from atlas.cli.searching import report_on
from atlas.errors import AtlasError


def init(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR", help="Where to make the domain.")] = None,
    docs: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Documents to copy into it.")] = None,
    example: Annotated[str | None, typer.Option(metavar="NAME", help="Copy gym, carrier or broadband.")] = None,
    as_json: JsonOption = False,
    domain: DomainOption = None,
) -> None:
    """Make a new domain, from a folder of documents or from an example."""
    from atlas.domain.folder import Domain
    from atlas.domain.new import copy_example, start_domain

    folder = folder or domain
    if folder is None or (docs and example):
        raise AtlasError("Give the new domain's folder, and either --docs or --example.")
    if example:
        copy_example(example, folder)
    read = Domain(folder).articles if example else start_domain(folder, docs)
    report = report_on(read)
    if as_json:
        print_json({"domain": str(folder), "documents": len(read.documents)} | report)
    else:
        typer.echo(f"Made {folder} with {len(read.documents)} documents. Try:\n")
        typer.echo(f"    atlas chat --domain {shlex.quote(str(folder))}")
