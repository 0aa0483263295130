import { call, session } from "./api.js";
import { openArticle } from "./article.js";
import { byId, element } from "./dom.js";

// Announces "reply" for each one that it shows, and "cleared".
export class Chat extends EventTarget {
  route = "api/messages";
  busy = false;

  async resume() {
    this.#clear();
    const id = session.get("conversation");
    if (!id) return;
    try {
      for (const reply of (await call(`api/conversations/${id}`)).turns) {
        this.#add("customer", reply.question);
        this.#show(reply);
      }
    } catch (error) {
      this.showProblem(error);
    }
  }

  restart() {
    session.set("conversation", null);
    this.#clear();
  }

  // Resolves to whether the message was answered.
  send(text) {
    return this.#exchange(text, this.route, { text, conversation: session.get("conversation") });
  }

  showProblem(error) {
    this.#add("problem", error.message);
  }

  async #exchange(said, path, body) {
    if (this.busy) return false;
    this.#add("customer", said);
    const stop = this.#showProgress();
    try {
      const reply = await call(path, body);
      session.set("conversation", reply.conversation);
      this.#show(reply);
      return true;
    } catch (error) {
      this.showProblem(error);
      return false;
    } finally {
      stop();
    }
  }

  #show(reply) {
    byId("log").querySelector(".choices")?.remove();
    const cite = ({ id, document, title }) =>
      element("button", { type: "button", class: "citation", click: () => openArticle(document, id) }, title.replaceAll(" > ", " › "));
    const message = this.#add(`agent ${reply.outcome}`, reply.reply,
      reply.citations.length > 0 && element("div", { class: "citations" }, reply.citations.map(cite)),
      reply.outcome === "confirm" && this.#choices(reply));
    this.dispatchEvent(new CustomEvent("reply", { detail: { reply, message } }));
    byId("log").scrollTop = byId("log").scrollHeight;
  }

  #choices({ conversation, turn }) {
    const answer = (agree) => async () => {
      await this.#exchange(agree ? "yes" : "no", `api/conversations/${conversation}/confirmation`, { turn, agree });
      byId("message").focus();
    };
    return element("div", { class: "choices" },
      element("button", { type: "button", class: "primary", click: answer(true) }, "Yes, go ahead"),
      element("button", { type: "button", click: answer(false) }, "No, leave it"));
  }

  #add(kind, text, ...extras) {
    const speaker = element("span", { class: "unseen" }, kind === "customer" ? "You: " : "Agent: ");
    const message = element("div", { class: `message ${kind}` }, speaker, element("p", {}, text), extras);
    byId("log").append(message);
    byId("log").scrollTop = byId("log").scrollHeight;
    return message;
  }

  #showProgress() {
    // The count is hidden from screen readers, which would otherwise read out every second.
    const count = element("span", { "aria-hidden": "true" });
    const started = Date.now();
    const timer = setInterval(() => (count.textContent = `${Math.round((Date.now() - started) / 1000)} s`), 1000);
    byId("progress").replaceChildren(element("span", { class: "spinner" }), "Writing and checking the answer…", count);
    this.#setBusy(true);
    return () => {
      clearInterval(timer);
      byId("progress").replaceChildren();
      this.#setBusy(false);
    };
  }

  // A reply that arrived after a switch of account or conversation would land in the wrong one.
  #setBusy(busy) {
    this.busy = busy;
    for (const control of byId("controls").querySelectorAll("button, select, input")) control.disabled = busy;
  }

  #clear() {
    byId("log").replaceChildren();
    this.#add("agent", "Hello! What can I help you with?");
    this.dispatchEvent(new Event("cleared"));
  }
}
