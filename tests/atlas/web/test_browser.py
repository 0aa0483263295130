"""The web app in headless Chromium."""

from datetime import timedelta

from playwright.sync_api import expect
from pydantic import SecretStr

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.web.app import create_app
from atlas.web.tokens import issue_token
from tests.helpers import CAP, edit
from tests.scripted_model import says
from tests.services import SECRET, serving

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def send(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


def last_reply(page):
    return page.locator(".message").last


def test_the_opening_story_and_a_confirmed_action(page, agents):
    app = create_app(agents.components())
    app.state.service.warm_up()
    with serving(app) as url:
        page.goto(url)
        layers = page.get_by_label("Layers")
        page.get_by_label("Agent").select_option("naive")
        page.get_by_role("button", name=CAP).click()
        held = layers.locator(".held-draft").first
        expect(layers).to_contain_text("First to fail: search")
        expect(held).to_contain_text("recorded")
        expect(held.locator("mark.contradicted").first).to_contain_text("no cap on your data")
        expect(last_reply(page)).to_contain_text("capped at 500 GB")

        page.get_by_label("Agent").select_option("deployed")
        send(page, CAP)
        page.locator(".citation").first.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text("Home Saver")
        page.keyboard.press("Escape")

        send(page, "please add Data Boost to my account")
        expect(last_reply(page)).to_contain_text("£6")
        assert agents.database.audit("C1001") == []
        page.reload()
        page.get_by_role("button", name="Yes, go ahead").press("Enter")
        expect(last_reply(page)).to_contain_text("I've added Data Boost.")
        assert [row.tool for row in agents.database.audit("C1001")] == ["add_add_on"]

        page.set_viewport_size({"width": 360, "height": 740})
        page.get_by_label("Account").select_option("C1002")
        expect(page.locator(".message")).to_have_count(1)
        send(page, "how soon do you repair a fault?")
        expect(layers.locator("svg .node.walked")).to_have_count(5)
        page.get_by_label("A draft to check").fill("You have no data cap.")
        page.get_by_role("button", name="Check", exact=True).click()
        expect(page.locator("#verdict")).to_contain_text("held")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_guard_box_marks_the_held_words_and_takes_receipts(page, library):
    domain = Domain(library)
    with serving(create_app(Components(domain, domain.settings()))) as url:
        page.goto(url)
        verdict, check = page.locator("#verdict"), page.get_by_role("button", name="Check", exact=True)
        page.get_by_label("A draft to check").fill(f"  Hello 🙂🙂🙂 {MARKUP}.\nI've renewed your card.")
        check.click()
        expect(verdict).to_contain_text(MARKUP)
        assert verdict.locator("mark.contradicted").last.text_content().rstrip(".") == "I've renewed your card"
        assert verdict.locator("img, b").count() == 0
        page.get_by_label("Receipts").fill("Fine paid\n\nCard renewed")
        check.click()
        expect(verdict).to_contain_text("rendered")


def test_text_stays_text_and_a_slow_model_shows_progress(page, library, endpoint):
    escaped = MARKUP.replace("<", "&lt;")
    edit(library / "documents/guides/printing.md", "first floor.", f"first floor {escaped}.")
    endpoint.script, endpoint.seconds_a_byte = [says(f"The printers are on the first floor {MARKUP}.")], 0.003
    domain = Domain(library)
    with serving(create_app(Components(domain, domain.settings().changed(model_url=endpoint.url)))) as url:
        page.goto(url)
        expect(last_reply(page)).to_contain_text("Hello")
        send(page, f"where are the printers? {MARKUP}")
        expect(page.locator("#progress")).to_contain_text("Writing")
        page.locator(".citation").first.click()
        for place in (".customer", ".draft blockquote", "dialog"):
            expect(page.locator(place).first).to_contain_text(MARKUP)
        assert page.locator("main img, main b, dialog img, dialog b").count() == 0


def test_a_deployed_page_takes_a_token_and_has_no_layers(page, library):
    domain = Domain(library)
    with serving(create_app(Components(domain, domain.settings().changed(token_secret=SECRET)))) as url:
        page.goto(url)
        expect(last_reply(page)).to_contain_text("not signed in")
        page.goto(f"{url}/#token={issue_token(SecretStr(SECRET), 'M1', timedelta(minutes=5))}")
        expect(last_reply(page)).to_contain_text("Hello")
        send(page, "have I got a fine?")
        expect(last_reply(page)).to_contain_text("€3.50")
        assert "token" not in page.url
        assert page.locator("aside, select").count() == 0
