"""Plays the opening story in the terminal, and then serves the web app."""

from atlas.agent.components import Components
from atlas.cli.display import show_turn
from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from atlas.web.server import serve
from evals.harness.harness import open_harness
from evals.teaching.stage import Stage
from evals.teaching.steps import fluent_wrong_answer
from evals.teaching.telling import heading, say


def play(domain: Domain, port: int) -> None:
    with open_harness(domain) as harness:
        stage = Stage(harness)
        if stage.story is None:
            raise AtlasError(
                "This domain has no story to play. Add a case with `draft_is: held`, or run `atlas serve`."
            )
        heading("1. A naive agent, with the model's words replayed from a cassette")
        fluent_wrong_answer(stage)

        heading("2. The deployed agent, which starts from the customer's account")
        show_turn(stage.turn(stage.story.model_copy(update={"profile": "deployed"})), explain=True)

        heading("3. Your turn")
        say("Open the address below to chat. The accounts are a scratch copy, so try an action too.")
        scratch = {
            "data_dir": harness.settings.data_dir,
            "database_url": None,
            "qdrant_url": None,
            "token_secret": None,
            "jwks_url": None,
            "webhook_url": None,
        }
        serve(Components(domain, domain.settings().changed(**scratch)), "127.0.0.1", port)
