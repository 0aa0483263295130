"""The web app in headless Chromium."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect
from pydantic import SecretStr

from atlas.agent.components import Components
from atlas.domain.folder import Domain
from atlas.web.app import create_app
from atlas.web.tokens import issue_token
from oracle.flags import THUMBS_DOWN, Flags
from tests.helpers import CAP, edit
from tests.scripted_model import says
from tests.services import SECRET, serving, wait_until

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
FINE = "have I got a fine?"
EMERGENCY = "my friend is not breathing"
PHONE = {"width": 360, "height": 640}


def send(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


def last_reply(page):
    return page.locator(".message").last


def sign_in(page, url, customer="M1", minutes=30):
    with page.expect_response("**/api/site"):
        page.goto(f"{url}/#token={issue_token(SecretStr(SECRET), customer, timedelta(minutes=minutes))}")
    expect(page.locator(".message").first).to_contain_text("Hello")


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
        expect(page.locator("#progress")).to_contain_text("Writing the answer")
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


def test_signing_in_again_keeps_the_conversation_and_the_unsent_text_for_that_customer_alone(page, serve):
    url, box = serve().url, page.get_by_label("Your message")
    sign_in(page, url)
    send(page, FINE)
    expect(last_reply(page)).to_contain_text("€3.50")
    sign_in(page, url, minutes=-5)
    expect(last_reply(page)).to_contain_text("Sign in again")
    send(page, EMERGENCY)
    expect(page.locator(".emergency")).to_contain_text("emergency services")
    send(page, "renew my card")
    expect(box).to_have_value("renew my card")
    sign_in(page, url)
    expect(last_reply(page)).to_contain_text("€3.50")
    expect(box).to_have_value("renew my card")
    sign_in(page, url, "M2")
    expect(box).to_have_value("")
    expect(page.locator(".message")).to_have_count(1)


def test_a_reload_during_the_first_message_loses_nothing_and_an_emergency_need_not_wait(page, serve):
    served = serve()
    gate = served.gate()
    sign_in(page, served.url)
    send(page, FINE)
    expect(page.locator("#progress")).to_contain_text("Reading")
    wait_until(lambda: gate.held)
    page.reload()
    expect(last_reply(page)).to_contain_text(FINE)
    send(page, EMERGENCY)
    expect(last_reply(page)).to_contain_text("emergency services")
    gate.open.set()
    expect(last_reply(page)).to_contain_text("€3.50")
    assert (gate.held, page.locator(".customer").count()) == ([FINE], 1)


def test_the_demo_signs_in_again_after_a_restart(page, serve):
    served = serve(token_secret=None)
    page.goto(served.url)
    send(page, FINE)
    expect(last_reply(page)).to_contain_text("€3.50")
    served.service.verifier.secret = SecretStr("the key of the next process, long enough")
    send(page, "how many books can I take out?")
    expect(last_reply(page)).to_contain_text("4 books")


@pytest.mark.parametrize("how", ["pressed", "typed"])
def test_a_no_after_a_lost_reply_to_yes_shows_that_the_change_was_made(page, serve, how):
    served = serve()
    sign_in(page, served.url)
    send(page, "renew my card")
    page.route("**/confirmation", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Yes, go ahead").click()
    expect(last_reply(page)).to_contain_text("cannot be reached")
    if how == "typed":
        send(page, "no")
    else:
        page.get_by_role("button", name="No, leave it").click()
        expect(last_reply(page)).to_contain_text("the change was made")
    expect(page.locator(".agent", has_text="Your card is renewed.").first).to_be_visible()
    expect(page.locator(".choices")).to_have_count(0)
    assert len(served.components.oracle.database.audit("M1")) == 1


def test_a_hung_server_times_out_with_the_safety_advice_and_the_text_kept(page, serve):
    page.clock.install()
    sign_in(page, serve().url)
    page.route("**/api/messages", lambda route: None, times=1)
    send(page, FINE)
    expect(page.locator("#progress")).to_contain_text("Sending")
    page.clock.fast_forward(31_000)
    expect(last_reply(page)).to_contain_text("taking too long")
    expect(last_reply(page)).to_contain_text("emergency services")
    expect(page.get_by_label("Your message")).to_have_value(FINE)
    page.get_by_role("button", name="Send").click()
    expect(last_reply(page)).to_contain_text("€3.50")
    assert page.locator(".customer").count() == 1


def test_a_long_paste_is_kept_whole_with_a_notice_and_a_reply_can_be_marked_down(page, serve):
    served, box = serve(), page.get_by_label("Your message")
    sign_in(page, served.url)
    box.focus()
    page.keyboard.insert_text(pasted := "and so on. " * 300 + EMERGENCY)
    expect(page.get_by_role("alert")).to_contain_text("3,326 characters, and the limit is 2,000")
    page.keyboard.press("Enter")
    expect(last_reply(page)).to_contain_text("emergency services")
    expect(box).to_have_value(pasted)
    send(page, FINE)
    page.get_by_role("button", name="Not helpful").click()
    expect(page.get_by_role("button", pressed=True)).to_contain_text("Marked")
    assert [flag.reason for flag in Flags(served.components.oracle.database).latest(9)] == [THUMBS_DOWN]


@pytest.mark.parametrize("secret", [SECRET, None], ids=["deployed", "demo"])
def test_on_a_phone(page, serve, library, secret):
    header = ["Paper", "Monochrome", "Colour", "Double-sided", "Lamination", "Availability"]
    rows = [
        header,
        ["---"] * 6,
        ["Photographic", "Inexpensive", "Unavailable", "Automatically", "Overnight", "Weekdays"],
    ]
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    with (library / "documents/guides/printing.md").open("a", encoding="utf-8") as article:
        article.write(f"\n{table}\n")
    edit(library / "domain.toml", "I can only help with the library.", "First. " + "I help with the library. " * 60)
    edit(library / "domain.toml", 'name = "library"', f'name = "library"\nsuggestions = ["{FINE}"]')
    page.set_viewport_size(PHONE)
    sign_in(page, serve(Domain(library), token_secret=secret).url)

    send(page, "who won the football")
    expect(last_reply(page)).to_contain_text("First.")
    log, reply = page.locator("#log").bounding_box(), last_reply(page).bounding_box()
    assert reply["height"] > log["height"]
    assert 0 <= reply["y"] - log["y"] < 40

    send(page, "where are the printers?")
    page.locator(".citation").first.click()
    expect(page.locator("dialog table")).to_be_visible()
    assert page.locator("dialog .body").evaluate("body => body.scrollWidth - body.clientWidth") == 0
    page.keyboard.press("Escape")

    send(page, "renew my card")
    expect(page.locator(".choices")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Yes, go ahead")).to_be_in_viewport(ratio=1)
