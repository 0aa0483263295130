import { call } from "./api.js";
import { openArticle } from "./article.js";
import { byId, element } from "./dom.js";
import { thumbsDown } from "./feedback.js";
import { showProgress } from "./progress.js";
import { newId, session } from "./session.js";

const unanswered = () => JSON.parse(session.get("unanswered"));

// Announces "reply" for each one that it shows, "cleared", and "unsent" with the text of a message that got no reply.
export class Chat extends EventTarget {
  route = "api/messages";
  busy = false;
  safetyReply = null;
  #shown = new Set();
  // After a reply is lost, the server may know of a turn that the page does not.
  #isInDoubt = false;

  async resume() {
    this.#clear();
    this.#setBusy(true);
    const last = unanswered();
    try {
      await this.#readBack();
    } catch (error) {
      // A conversation is not stored until its first turn ends, and it may have expired since.
      if (error.status !== 404 && !last?.isInFlight) this.showProblem(error);
    }
    this.#setBusy(false);
    if (last?.isInFlight) await this.send(last.text);
  }

  restart() {
    for (const name of ["conversation", "unanswered", "marked down"]) session.set(name, null);
    this.#clear();
  }

  // The page names the conversation and the message, so that sending it again can only get the first one's reply.
  async send(text) {
    if (this.busy) return;
    const conversation = session.get("conversation") ?? newId();
    const key = unanswered()?.text === text ? unanswered().key : newId();
    session.set("conversation", conversation);
    session.set("unanswered", JSON.stringify({ text, key, isInFlight: true }));
    const problem = await this.#exchange(text, (onLayer) => call(this.route, { text, conversation }, { key, onLayer }));
    if (problem && isLeaving) return;
    session.set("unanswered", problem && JSON.stringify({ text, key }));
    if (problem) this.dispatchEvent(new CustomEvent("unsent", { detail: text }));
  }

  showProblem({ message, emergency, advice }) {
    const inCase = advice && !emergency && element("p", { class: "in-case" }, `If this is an emergency: ${advice}`);
    const first = emergency && this.#add("agent emergency", advice);
    const problem = this.#add("problem", message, inCase);
    reveal(first || problem);
  }

  // For a message that cannot be sent yet.
  async checkForDanger(text) {
    const advice = await call("api/safety", { text }).catch(() => ({}));
    if (advice.emergency) reveal(this.#add("agent emergency", advice.safety_reply));
    return advice;
  }

  // Resolves to the problem, if there was one.
  async #exchange(said, request) {
    for (const stale of byId("log").querySelectorAll(".unsent, .problem")) stale.remove();
    const own = this.#add("customer", said);
    const progress = showProgress();
    reveal(own);
    this.#setBusy(true);
    try {
      const reply = await request(progress.onLayer);
      // Any card number or password in it has been masked.
      own.querySelector("p").textContent = reply.question;
      if (this.#shown.has(reply.turn)) own.remove();
      else reveal(this.#show(reply));
      // An emergency's reply may not be stored, and must stay on the page.
      if (this.#isInDoubt && reply.outcome !== "emergency") await this.#readBack().catch(() => {});
      return null;
    } catch (error) {
      own.classList.add("unsent");
      if (error.status === 409) await this.#readBack().catch(() => {});
      if (!error.status) Object.assign(error, { advice: this.safetyReply });
      this.#isInDoubt ||= !error.status;
      this.showProblem(error);
      return error;
    } finally {
      progress.stop();
      this.#setBusy(false);
    }
  }

  async #readBack() {
    const id = session.get("conversation");
    if (!id) return;
    const { turns } = await call(`api/conversations/${id}`);
    this.#isInDoubt = false;
    if (turns.every(({ turn }) => this.#shown.has(turn))) return;
    this.#clear();
    const messages = turns.map((reply) => {
      this.#add("customer", reply.question);
      return this.#show(reply);
    });
    reveal(messages.at(-1));
    byId("log").querySelector(".choices")?.scrollIntoView({ block: "nearest" });
  }

  #show(reply) {
    this.#shown.add(reply.turn);
    byId("log").querySelector(".choices")?.remove();
    const cite = ({ id, document, title }) =>
      element("button", { type: "button", class: "citation", click: () => openArticle(document, id) }, title.replaceAll(" > ", " › "));
    const message = this.#add(`agent ${reply.outcome}`, reply.reply,
      reply.citations.length > 0 && element("div", { class: "citations" }, reply.citations.map(cite)),
      reply.outcome === "confirm" ? this.#choices(reply) : thumbsDown(reply, (error) => this.showProblem(error)));
    this.dispatchEvent(new CustomEvent("reply", { detail: { reply, message } }));
    return message;
  }

  #choices({ conversation, turn }) {
    const answer = (agree) => async () => {
      if (this.busy) return;
      await this.#exchange(agree ? "yes" : "no", () => call(`api/conversations/${conversation}/confirmation`, { turn, agree }));
      byId("message").focus({ preventScroll: true });
    };
    return element("div", { class: "choices" },
      element("button", { type: "button", class: "primary", click: answer(true) }, "Yes, go ahead"),
      element("button", { type: "button", click: answer(false) }, "No, leave it"));
  }

  #add(kind, text, ...extras) {
    const speaker = element("span", { class: "unseen" }, kind === "customer" ? "You: " : "Agent: ");
    const message = element("div", { class: `message ${kind}` }, speaker, element("p", {}, text), extras);
    byId("log").append(message);
    return message;
  }

  // A reply that arrived after a switch of account or conversation would land in the wrong one.
  #setBusy(busy) {
    this.busy = busy;
    for (const control of byId("controls").querySelectorAll("button, select, input")) control.disabled = busy;
  }

  #clear() {
    this.#shown.clear();
    byId("log").replaceChildren();
    this.#add("agent", "Hello! What can I help you with?");
    this.dispatchEvent(new Event("cleared"));
  }
}

// Some browsers fail a request as its page is left. The next load then sends it again.
let isLeaving = false;
addEventListener("beforeunload", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));

// Scrolls to the end, but no further than the start of this message, so that a long one is read from its first line.
function reveal(message) {
  byId("log").scrollTop = message.offsetTop - 12;
}
