// A box in which to try the guard on a reply of one's own.

import { call } from "../chat/api.js";
import { element } from "../chat/dom.js";
import { checkedDraft } from "./draft.js";
import { card, faint } from "./pieces.js";

export function guardBox(chat, customer) {
  const verdict = element("div", { id: "verdict", role: "status" });
  const draft = element("textarea", { rows: 2, maxlength: 8000, required: true, "aria-label": "A draft to check", placeholder: "You are free to leave at any time." });
  const question = element("input", { maxlength: 2000, placeholder: "Can I have my money back?" });
  const receipts = element("textarea", { rows: 2, placeholder: "Refund of £50 issued" });
  const results = element("textarea", { rows: 2, placeholder: "Last payment: £50" });
  const lines = ({ value }) => value.split("\n").filter((line) => line.trim());
  // Only the latest check is shown, and none that was asked for under another account.
  let awaited;
  chat.addEventListener("cleared", () => {
    awaited = null;
    verdict.replaceChildren();
  });
  const submit = async (event) => {
    event.preventDefault();
    const body = { draft: draft.value, question: question.value, receipts: lines(receipts), tool_results: lines(results) };
    awaited = body;
    verdict.replaceChildren(element("span", { class: "faint" }, "Checking…"));
    const shown = await call("api/guard", body).then(
      (check) => [checkedDraft({ author: "your", text: body.draft, check }), faint(`Checked against ${customer()}.`)],
      (error) => [element("p", { class: "notice" }, error.message)]);
    if (awaited !== body) return;
    verdict.replaceChildren(...shown);
    verdict.scrollIntoView({ block: "nearest" });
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
