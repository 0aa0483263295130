"""`make demo`. It lives in evals, which may hand the agent a replayed model."""

from atlas.agent.parts import Parts
from atlas.cli.asking import chat_loop
from atlas.cli.display import console, safe, show_layers, show_turn
from atlas.domain.folder import Domain
from atlas.errors import AtlasError
from evals.cases import load_golden_set
from evals.cassettes import Shelf
from evals.grading import Grader
from evals.results import Result
from evals.rig import open_rig


def play(domain: Domain) -> None:
    golden = load_golden_set(domain)
    story = next((case for case in golden.cases if case.draft_is == "held"), None)
    if story is None:
        raise AtlasError("This domain has no story to play. Add a case with `draft_is: held`.")
    with open_rig(domain) as rig:
        grader = Grader(rig, golden, Shelf(domain, rig.settings.model), with_snapshots=False)
        naive = grader.result(story, "model")
        if naive.turn is None:
            raise AtlasError(naive.error)
        _heading(f'Customer {story.customer} asks: "{story.question}"')
        console.print(safe(f"{story.reason}\n"))
        _heading(f"1. A {story.profile} agent, with the model's words replayed from a cassette")
        show_layers(naive.turn)
        faithful = naive.grade("draft/faithful").value
        console.print(f"Its faithfulness to the pages is {faithful:.2f}, so a check on the text alone would pass it.")
        console.print("The account contradicts it, so the guard held it, and the customer read this instead:\n")
        show_turn(naive.turn)

        _heading("2. The deployed agent, which starts from the customer's account")
        deployed = Result(case=story.model_copy(update={"profile": "deployed"}))
        rig.play(deployed)
        if deployed.turn:
            show_turn(deployed.turn, explain=True)

        _heading("3. Your turn. The accounts are a scratch copy, so try an action too")
        live = domain.settings()
        chat_loop(
            Parts(domain, rig.settings.changed(model_url=live.model_url, api_key=live.api_key)),
            story.customer,
            None,
            False,
        )


def _heading(text: str) -> None:
    console.print()
    console.rule(safe(text, "bold"), align="left")
