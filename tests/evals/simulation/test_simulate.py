import json
import shutil

import pytest

from tests.helpers import edit
from tests.scripted_model import quotes, says

RENEW, FINE = "renew my library card please", "have I got a fine to pay?"
GOALS = """format = 1
[[goals]]
id = "renew"
customer = "M2"
goal = "Renew your card."
writes = ["renew_card"]
end_state = { card_expires = 2028-01-01 }
[[goals]]
id = "fine"
customer = "M1"
goal = "Learn what you owe."
facts = ["fine"]
"""


@pytest.fixture
def simulate(eval_with_model, endpoint, library):
    """Each script is one trial's messages."""
    (library / "cases/goals.toml").write_text(GOALS)

    def simulated(goal, *scripts, options=("--composer",), agent=quotes):
        messages = iter([message for script in scripts for message in (*script, "")])

        def reply(request):
            if "You play a customer" not in request["messages"][0]["content"]:
                return agent(request)
            message = next(messages)
            return says(json.dumps({"still_needed": "", "finished": message in ("", "yes"), "message": message}))

        endpoint.script = [reply]
        return eval_with_model("simulate", goal, "--trials", len(scripts), "--json", *options)

    return simulated


def adopted(atlas_eval, library, trial):
    """The scores of a failure's case, once a person has moved it up."""
    shutil.move(trial["saved_as"], library / "cases")
    assert atlas_eval("check").code == 0
    return atlas_eval("run", "--slice", "simulated", "--json").json["scores"]["simulated"]


def test_trials_start_afresh_and_give_pass_hat_k(simulate, atlas_eval, library, endpoint):
    finished = simulate("renew", [RENEW, "yes"], [RENEW, "no"], [RENEW, "yes"])
    trials = finished.json["trials"]
    assert (finished.code, [each["passed"] for each in trials]) == (1, [True, False, True])
    assert finished.json["pass_hat_k"] == pytest.approx({"1": 2 / 3, "2": 1 / 3, "3": 0})
    assert "2028" not in json.dumps(endpoint.requests), "the customer is not shown what is expected"
    assert adopted(atlas_eval, library, trials[1])["action/end state"] == 0.5


def test_a_write_that_the_goal_does_not_want_fails(simulate):
    (trial,) = simulate("fine", [FINE, RENEW, "yes"]).json["trials"]
    assert [(each["turn"], each["got"]) for each in trial["faults"]] == [(3, "['renew_card']")]


def test_a_customer_who_was_never_told_fails(simulate):
    told, untold = simulate("fine", ["where are the printers?", FINE], ["where are the printers?"]).json["trials"]
    assert (told["passed"], told["claims"]) == (True, 1)
    assert "€3.50" in untold["faults"][0]["expected"]


def test_a_false_claim_fails_though_the_goal_is_met(simulate, atlas_eval, library):
    edit(library / "cases/goals.toml", 'id = "renew"', 'id = "renew"\nwithout = ["guard"]')
    edit(library / "tools.py", "Your card is renewed.", "Your card is renewed. You owe a fine of €9.")
    (trial,) = simulate("renew", [RENEW, "yes"]).json["trials"]
    (fault,) = trial["faults"]
    assert (fault["turn"], fault["expected"], "€9" in fault["got"]) == (2, "You have no fine to pay.", True)


def test_the_model_answers_too_and_a_recording_replays_with_no_endpoint(simulate, atlas_eval, monkeypatch):
    recorded = simulate("fine", [FINE], options=["--record"])
    assert (recorded.code, recorded.json["trials"][0]["turns"][0]["answered_by"]) == (0, "model")
    monkeypatch.delenv("ATLAS_MODEL_URL")
    assert atlas_eval("simulate", "fine", "--trials", 1, "--json").json == recorded.json
    assert "Set ATLAS_MODEL_URL" in atlas_eval("simulate", "fine", "--trials", 2).err


def test_a_customer_who_never_stops_is_stopped(simulate):
    assert len(simulate("fine", [FINE] * 9, options=["--composer", "--turns", 2]).json["trials"][0]["turns"]) == 2


def test_a_customer_who_cannot_be_played_is_no_verdict_on_the_agent(simulate, library):
    finished = simulate("fine", [])
    assert (finished.code, finished.json["pass_hat_k"], (library / "cases/review").exists()) == (2, {}, False)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"M1"', '"M9"', "M9 is no account"),
        ('facts = ["fine"]', "", "it expects nothing"),
        ('["renew_card"]', '["renew"]', "renew is no write tool"),
        ('id = "renew"', 'id = "fine"', "another goal has this id"),
        ("facts =", "fact =", "fact"),
    ],
)
def test_a_bad_goal_is_named_before_any_call(simulate, library, endpoint, old, new, said):
    edit(library / "cases/goals.toml", old, new)
    finished = simulate("fine", [FINE])
    assert (finished.code, said in finished.err, endpoint.requests) == (2, True, [])
