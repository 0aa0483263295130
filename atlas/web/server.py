"""Starts the app on an address, and answers the signals that stop it and reload it."""

import asyncio
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from typing import TextIO, cast

import uvicorn
from fastapi import FastAPI

from atlas.agent.components import Components
from atlas.errors import AtlasError
from atlas.web.app import create_app
from atlas.web.logs import SERVER_LOGGING, log, output
from atlas.web.loopback import LOOPBACK
from atlas.web.output import LossyOutput
from atlas.web.service import Service, check_the_domain

# Docker kills a container ten seconds after asking it to stop.
_SECONDS_TO_STOP = 9
# Longer than proxies and clients keep a connection, or one could send a message on it just as it is closed.
_SECONDS_IDLE = 75
# A model gives up the GIL at each of its hundreds of steps. Beside a busy thread, each would wait Python's usual 5 ms.
_SECONDS_WITH_THE_GIL = 0.0002
_STANDARD_ERROR = 2


def serve(components: Components, host: str, port: int) -> None:
    if components.settings.is_demo and host not in LOOPBACK:
        raise AtlasError(
            "Demo mode lets anyone be any customer, so it listens on loopback only. "
            "To deploy, set ATLAS_TOKEN_SECRET to 32 or more random characters, or set ATLAS_JWKS_URL."
        )
    check_the_domain(components)
    sys.setswitchinterval(_SECONDS_WITH_THE_GIL)
    server = _Server(create_app(components))
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise AtlasError(f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another --port.") from error
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    mode, errors = " (demo mode)" if components.settings.is_demo else "", sys.stderr
    # Libraries write their progress and warnings there, from within a turn.
    lossy = cast(TextIO, LossyOutput(lambda: errors))
    with listener, redirect_stderr(lossy), server.reloading_on_hang_up(), suppress(KeyboardInterrupt):
        lossy.write(f"Atlas is at {address}{mode}. Press Ctrl-C to stop it.\n")
        server.run([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app, log_config=SERVER_LOGGING, access_log=False, server_header=False, timeout_keep_alive=_SECONDS_IDLE
        )
        super().__init__(config)
        self._service: Service = app.state.service

    @contextmanager
    def reloading_on_hang_up(self) -> Iterator[None]:
        had_a_terminal = os.isatty(_STANDARD_ERROR)

        def on_hang_up(*_: object) -> None:
            # A terminal that is closed sends the same signal, and should leave no server behind.
            if had_a_terminal and not os.isatty(_STANDARD_ERROR):
                self.should_exit = True
            else:
                self._service.is_asked_to_reload = True

        before = signal.signal(signal.SIGHUP, on_hang_up)
        try:
            yield
        finally:
            signal.signal(signal.SIGHUP, before)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Refuse the turns that are waiting, and give those that are playing a few seconds to end."""
        self._service.admission.close()
        self._service.is_stopping.set()
        last_resort = threading.Timer(_SECONDS_TO_STOP, self._give_up)
        last_resort.daemon = True
        last_resort.start()
        await super().shutdown(sockets)
        last_resort.cancel()
        await output.written()

    def _give_up(self) -> None:
        # A thread cannot be interrupted. A turn that is cut short leaves nothing half written.
        log.warning("stopped with work unfinished", turns=self._service.admission.in_flight)
        asyncio.run(output.written())
        os._exit(1)
