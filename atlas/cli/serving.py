"""Defines `atlas serve` and `atlas token`."""

from datetime import timedelta
from typing import Annotated

import typer

from atlas.cli.common import DomainOption, PortOption, open_components
from atlas.errors import AtlasError


def serve(
    port: PortOption = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on. Demo mode takes only loopback.")] = "127.0.0.1",
    domain: DomainOption = None,
) -> None:
    """Serve the web app and the API. With no ATLAS_TOKEN_SECRET or ATLAS_JWKS_URL it is a demo, open to anyone here."""
    from atlas.web import server

    server.serve(open_components(domain), host, port)


def token(
    customer: Annotated[str, typer.Option(metavar="ID", help="Whom it signs in.")],
    minutes: Annotated[int, typer.Option(min=1, max=525_600, help="How long it lasts.")] = 60,
    domain: DomainOption = None,
) -> None:
    """Print a token for the API, signed with ATLAS_TOKEN_SECRET."""
    from atlas.web.tokens import issue_token

    components = open_components(domain)
    if components.settings.token_secret is None:
        raise AtlasError("There is no key to sign with. Set ATLAS_TOKEN_SECRET to the server's.")
    components.require_customer(customer)
    typer.echo(issue_token(components.settings.token_secret, customer, timedelta(minutes=minutes)))
