// Demo mode: the account picker, the naive profile, the layers of the chosen turn, and a box to try the guard.

import { call, credentials } from "../chat/api.js";
import { byId, element } from "../chat/dom.js";
import { session } from "../chat/session.js";
import { checkedDraft } from "./draft.js";
import { card, faint, tag } from "./pieces.js";
import { layersOf } from "./turn.js";

const INTRODUCTION = "Send a message to see what each layer does with it. Then choose the naive agent, which has "
  + "vector search alone, and ask the first suggested question again. It finds a page that is about somebody else's plan.";

export async function start(chat) {
  // The style sheet changes the chat's size, so it must be in place before the chat is scrolled.
  await new Promise((done) => document.head.append(element("link", { rel: "stylesheet", href: "layers/layers.css", load: done, error: done })));
  const accounts = await call("demo/accounts");
  const layers = element("div", { id: "layers" });
  const verdict = element("div", { id: "verdict", role: "status" });
  byId("panes").append(element("aside", { "aria-label": "Layers", tabindex: 0 }, layers, guardBox(verdict)));

  const signIn = async (customer) => {
    session.set("token", (await call("demo/tokens", { customer })).token);
    session.set("customer", customer);
  };
  const useProfile = (profile) => {
    session.set("profile", profile);
    chat.route = profile === "naive" ? "demo/naive/messages" : "api/messages";
  };
  const first = accounts.find(({ id }) => id === session.get("customer")) ?? accounts[0];
  await signIn(first.id);
  // A server that has been restarted signs with a new key.
  credentials.renew = () => signIn(session.get("customer"));
  useProfile(session.get("profile") ?? "deployed");
  byId("controls").prepend(
    picker(chat, "Account", first.id, accounts.map((each) => [each.id, [each.id, ...Object.values(each.holdings)].join(" · ")]), signIn),
    picker(chat, "Agent", session.get("profile"), [["deployed", "Deployed"], ["naive", "Naive"]], useProfile));

  let chosen;
  const show = async (reply, message) => {
    chosen = reply;
    byId("log").querySelector(".chosen")?.classList.remove("chosen");
    message.classList.add("chosen");
    // When a conversation is read back, only its last turn is fetched.
    await null;
    if (chosen !== reply) return;
    try {
      const { turns, ...account } = await call(`demo/conversations/${reply.conversation}`);
      const turn = turns.find(({ id }) => id === reply.turn);
      if (chosen !== reply) return;
      layers.replaceChildren(...layersOf(turn, account));
      if (turn.drafts.some((draft) => draft.recorded) && !message.querySelector(".tag")) {
        message.querySelector(".byline").prepend(tag("the model's draft is recorded", "unverifiable"));
      }
    } catch (error) {
      layers.replaceChildren(element("p", { class: "notice" }, `The layers did not load. ${error.message}`));
    }
  };
  chat.addEventListener("reply", ({ detail: { reply, message } }) => {
    const open = async () => {
      await show(reply, message);
      layers.scrollIntoView({ block: "start" });
    };
    message.append(element("div", { class: "byline" }, `${reply.answered_by} reply`, element("button", { type: "button", click: open }, "Show layers")));
    show(reply, message);
  });
  chat.addEventListener("cleared", () => {
    chosen = null;
    verdict.replaceChildren();
    layers.replaceChildren(card("Layers", "", faint(INTRODUCTION)));
  });
}

function picker(chat, label, value, options, choose) {
  const change = async ({ target }) => {
    try {
      await choose(target.value);
      chat.restart();
    } catch (error) {
      chat.showProblem(error);
    }
  };
  const id = label.toLowerCase();
  return element("div", { class: "picker" }, element("label", { for: id }, label),
    element("select", { id, change }, options.map(([each, text]) => element("option", { value: each, selected: each === value }, text))));
}

function guardBox(verdict) {
  const draft = element("textarea", { rows: 2, maxlength: 8000, required: true, "aria-label": "A draft to check", placeholder: "You are free to leave at any time." });
  const question = element("input", { maxlength: 2000, placeholder: "Can I have my money back?" });
  const receipts = element("textarea", { rows: 2, placeholder: "Refund of £50 issued" });
  const results = element("textarea", { rows: 2, placeholder: "Last payment: £50" });
  const lines = ({ value }) => value.split("\n").filter((line) => line.trim());
  const submit = async (event) => {
    event.preventDefault();
    verdict.replaceChildren(element("span", { class: "faint" }, "Checking…"));
    try {
      const text = draft.value;
      const body = { draft: text, question: question.value, receipts: lines(receipts), tool_results: lines(results) };
      verdict.replaceChildren(checkedDraft({ author: "your", text, check: await call("api/guard", body) }));
    } catch (error) {
      verdict.replaceChildren(element("p", { class: "notice" }, error.message));
    }
  };
  return card("Try the guard", "",
    faint("Write a reply of your own, and have it checked against this account."),
    element("form", { class: "try", submit }, draft, element("button", {}, "Check"),
      element("div", { class: "evidence" },
        element("label", {}, "The customer's question (optional)", question),
        element("label", {}, "Receipts, one a line (optional)", receipts),
        element("label", {}, "Tool results, one a line (optional)", results))),
    verdict);
}
