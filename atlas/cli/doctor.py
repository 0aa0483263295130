"""Defines `atlas doctor`. It downloads nothing and builds no index, unless it has a chat model to try."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from atlas.cli.common import DomainOption, JsonOption, open_components, print_json
from atlas.errors import USER_ERRORS, AtlasError

if TYPE_CHECKING:
    from atlas.agent.components import Components

_ACCOUNTS_TRIED = 100


def doctor(as_json: JsonOption = False, domain: DomainOption = None) -> None:
    """Say what is set up and what is missing. Exits 1 if something is broken."""
    components = open_components(domain)
    checks: dict[str, Callable[[Components], str]] = {
        "domain": _domain,
        "articles": _articles,
        "accounts": _accounts,
        "local models": _local_models,
        "index": _index,
        "chat model": _chat_model,
    }
    report = []
    for name, check in checks.items():
        try:
            report.append({"part": name, "ok": True, "detail": check(components)})
        except USER_ERRORS as error:
            report.append({"part": name, "ok": False, "detail": str(error)})
    if as_json:
        print_json(report)
    else:
        for row in report:
            typer.echo(f"{'ok' if row['ok'] else 'BROKEN':7}{row['part']:14}{row['detail']}")
    raise typer.Exit(0 if all(row["ok"] for row in report) else 1)


def _domain(components: "Components") -> str:
    domain = components.domain
    tools = {name for route in domain.declared.tools for name in components.toolbox.bound_to(route)}
    return f"{len(domain.declared.facts)} facts, {len(domain.intents)} intents, {len(tools)} tools in {domain.folder}"


def _articles(components: "Components") -> str:

    read = components.domain.articles
    if read.left_out:
        raise AtlasError(" ".join([f"{len(read.left_out)} left out.", *read.left_out.values()]))
    return f"{len(read.documents)} documents"


def _accounts(components: "Components") -> str:
    customers = components.domain.customers
    known = {fact for id in customers[:_ACCOUNTS_TRIED] for fact in components.oracle.truth(id).facts}
    where = "ATLAS_DATABASE_URL" if components.settings.database_url else components.data_folder
    if not components.domain.has_accounts:
        return f"none, so anyone may ask. Conversations are kept in {where}"
    unknown = ", ".join(name for name in components.domain.declared.facts if name not in known)
    return f"{len(customers)} accounts, kept in {where}" + (f". None has a value for {unknown}" if unknown else "")


def _local_models(components: "Components") -> str:
    from atlas.local_models import CHECKPOINTS, checkpoint_named

    chosen = filter(None, (components.settings.embedder, components.settings.reranker))
    needed = dict.fromkeys([*CHECKPOINTS.values(), *map(checkpoint_named, chosen)])
    missing = [checkpoint.name for checkpoint in needed if checkpoint.local_folder() is None]
    return f"will download on first use: {', '.join(missing)}" if missing else f"all {len(needed)} downloaded"


def _index(components: "Components") -> str:
    from knowledge.index.vector_store import check_server

    if components.qdrant:
        check_server(components.qdrant)
        return "on the Qdrant server at ATLAS_QDRANT_URL"
    return f"embedded, and built on first use from the embeddings in {components.settings.cache_dir}"


def _chat_model(components: "Components") -> str:
    if not components.settings.model_url:
        return "none, so the composer answers. For one, run `make model` or set ATLAS_MODEL_URL."

    from atlas.cli.model_check import check_model

    return check_model(components)
