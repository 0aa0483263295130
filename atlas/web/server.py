"""Starts the app on an address."""

import socket
import sys
from contextlib import suppress

import uvicorn

from atlas.agent.components import Components
from atlas.errors import AtlasError
from atlas.web.app import create_app
from atlas.web.logs import SERVER_LOGGING
from atlas.web.loopback import LOOPBACK
from oracle.errors import DatabaseUnavailableError


def serve(components: Components, host: str, port: int) -> None:
    if components.settings.is_demo and host not in LOOPBACK:
        raise AtlasError(
            "Demo mode lets anyone be any customer, so it listens on loopback only. "
            "To deploy, set ATLAS_TOKEN_SECRET to 32 or more random characters."
        )
    # A mistake in the domain stops the start. A service that is down does not.
    with suppress(DatabaseUnavailableError):
        _ = components.domain.customers, components.domain.rules, components.domain.intents, components.toolbox
    app = create_app(components)
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise AtlasError(f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another --port.") from error
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    mode = " (demo mode)" if components.settings.is_demo else ""
    print(f"Atlas is at {address}{mode}. Press Ctrl-C to stop it.", file=sys.stderr)
    server = uvicorn.Server(uvicorn.Config(app, log_config=SERVER_LOGGING, access_log=False, server_header=False))
    with listener, suppress(KeyboardInterrupt):
        server.run([listener])
