import { byId, element } from "./dom.js";

// The server names only the layer that it has reached. No word of a draft is sent before the guard has passed it.
const WORDS = {
  safety: "Reading your message…",
  account_facts: "Looking at your account…",
  retrieve: "Searching the help articles…",
  calculate: "Working it out…",
  draft: "Writing the answer…",
  propose: "Preparing the change…",
  write: "Making the change…",
  guard: "Checking the answer…",
  hand_off: "Passing this to our team…",
};

export function showProgress() {
  const words = element("span", {}, "Sending…");
  // The count is hidden from screen readers, which would otherwise read out every second.
  const count = element("span", { "aria-hidden": "true" });
  const started = Date.now();
  const timer = setInterval(() => (count.textContent = `${Math.round((Date.now() - started) / 1000)} s`), 1000);
  byId("progress").replaceChildren(element("span", { class: "spinner" }), words, count);
  return {
    onLayer: (layer) => (words.textContent = WORDS[layer] ?? words.textContent),
    stop() {
      clearInterval(timer);
      byId("progress").replaceChildren();
    },
  };
}
