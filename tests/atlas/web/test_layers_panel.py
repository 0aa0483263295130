"""The layers panel of demo mode, in headless Chromium."""

import pytest
from playwright.sync_api import expect

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.web.app import create_app
from tests.helpers import edit, run
from tests.scripted_model import says
from tests.services import serving

QUESTION = "how do I get into the archive?"
STORY = f"""
format: 1
slice: story
cases: [{{id: story, customer: M1, question: "{QUESTION}", profile: naive, outcome: answered, must_say: [desk]}}]
"""


def demo(library, **settings):
    domain = Domain(library)
    return serving(create_app(Components(domain, domain.settings().changed(**settings))))


def ask(page, text):
    replies = page.locator(".byline").count()
    page.get_by_label("Your message").fill(text)
    with page.expect_response("**/demo/conversations/**"):
        page.keyboard.press("Enter")
    expect(page.locator(".byline")).to_have_count(replies + 1)


def test_the_story_names_search_and_survives_being_retyped(page, library, endpoint, monkeypatch):
    edit(library / "domain.toml", 'name = "library"', f'name = "library"\nsuggestions = ["{QUESTION}"]')
    (library / "cases/story.yaml").write_text(STORY)
    (library / "cases/suite.toml").write_text('recorded = ["story"]')
    endpoint.script = [says("You have Scholar membership.")]
    with monkeypatch.context() as recording:
        recording.setenv("ATLAS_MODEL_URL", endpoint.url)
        assert run("atlas-eval", "record", "--domain", library).code == 0
    with demo(library) as url:
        page.goto(url)
        layers, play = page.locator("#layers"), page.get_by_role("button", name="Play the opening story")
        play.click()
        expect(layers.locator(".glance")).to_contain_text("First to fail: search")
        expect(layers.locator("tr", has_text="guides/archive")).to_contain_text("does not apply it is for Scholar")
        titles = [title.split()[0].strip(",") for title in layers.locator("h2").all_text_contents()]
        assert titles == ["This", "Safety", "Oracle", "Search", "Graph", "Draft", "Time"]
        assert layers.locator(".steps .off").all_inner_texts() == ["oracle: off", "rerank: off", "graph: off"]

        for retyped in (QUESTION, "How do I get into the ARCHIVE"):
            ask(page, retyped)
            expect(page.locator(".message").last).to_contain_text("draft is recorded")
        page.get_by_label("Account").select_option("M2")
        ask(page, "where are the printers?")
        play.click()
        expect(layers.locator(".held-draft").first).to_contain_text("Scholar membership")
        expect(page.get_by_label("Account")).to_have_value("M1")

        page.get_by_label("Agent").select_option("deployed")
        ask(page, "where are the printers?")
        expect(layers.locator(".glance")).to_contain_text("No layer shows a fault")
        assert layers.locator(".failed, .off").count() == 0


@pytest.mark.parametrize(
    ("customer", "question", "drawn"),
    [
        ("C1002", "how soon do you repair a fault?", "Highlands brings this exception Standard Care in the Highlands"),
        ("C1001", "how do I set up Whole Home Wi-Fi discs?", "offers Whole Home Wi-Fi (not on this account)"),
    ],
)
def test_the_graph_says_what_is_whose_and_labels_every_edge(page, agents, customer, question, drawn):
    with serving(create_app(agents.components())) as url:
        page.goto(url)
        page.get_by_label("Account").select_option(customer)
        ask(page, question)
        graph = page.locator(".graph svg")
        assert drawn in graph.get_attribute("aria-label")
        labels = graph.locator(".edge text").all_text_contents()
        assert all(labels)
        assert len(labels) == graph.locator("path").count()


def test_a_verdict_is_seen_and_only_under_its_own_account(page, library):
    with demo(library) as url:
        page.set_viewport_size({"width": 1000, "height": 400})
        page.goto(url)
        verdict, check = page.locator("#verdict"), page.get_by_role("button", name="Check", exact=True)
        page.get_by_label("A draft to check").fill("You owe a fine of €3.50.")
        check.click()
        expect(verdict).to_contain_text("rendered")
        expect(verdict).to_be_in_viewport(ratio=0.95)

        held_back = []
        page.route("**/api/guard", lambda route: held_back.append(route), times=1)
        with page.expect_request("**/api/guard"):
            check.click()
        page.get_by_label("Account").select_option("M2")
        with page.expect_request_finished(lambda request: request.url.endswith("api/guard")):
            held_back[0].continue_()
        ask(page, "have I got a fine?")
        expect(verdict).to_be_empty()
        expect(page.locator(".message").last).to_contain_text("no fine")

        page.reload()
        expect(page.get_by_label("Account")).to_have_value("M2")
        page.get_by_label("A draft to check").fill("You owe a fine of €3.50.")
        check.click()
        expect(verdict).to_contain_text("held")
