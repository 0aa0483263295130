// Demo mode: the account picker, the naive profile, the layers of the chosen turn, and a box to try the guard.

import { call, credentials } from "../chat/api.js";
import { byId, element } from "../chat/dom.js";
import { session } from "../chat/session.js";
import { guardBox } from "./guard-box.js";
import { card, faint, tag } from "./pieces.js";
import { layersOf } from "./turn.js";

const INTRODUCTION = "Send a message to see what each layer does with it.";
const STORY = "The opening story puts a question to the naive agent, which has vector search alone. "
  + "It finds a page that is about somebody else's plan, and the model believes it.";
const NO_STORY = "No model wrote this reply, as none answered and this prompt was never recorded.";

export async function start(chat) {
  // The style sheet changes the chat's size, so it must be in place before the chat is scrolled.
  await new Promise((done) => document.head.append(element("link", { rel: "stylesheet", href: "layers/layers.css", load: done, error: done })));
  let [accounts, story] = await Promise.all([call("demo/accounts"), call("demo/story")]);
  const layers = element("div", { id: "layers" });
  byId("panes").append(element("aside", { "aria-label": "Layers", tabindex: 0 }, layers, guardBox(chat, () => session.get("customer"))));

  const account = picker(chat, "Account", accounts.map((each) => [each.id, [each.id, ...Object.values(each.holdings)].join(" · ")]), (customer) => {
    session.set("token", accounts.find(({ id }) => id === customer).token);
    session.set("customer", customer);
  });
  const agent = picker(chat, "Agent", [["deployed", "Deployed"], ["naive", "Naive"]], (profile) => {
    session.set("profile", profile);
    chat.route = profile === "naive" ? "demo/naive/messages" : "api/messages";
  });
  account.choose((accounts.find(({ id }) => id === session.get("customer")) ?? accounts[0]).id);
  agent.choose(session.get("profile") ?? "deployed");
  byId("controls").prepend(account.control, agent.control);

  const playStory = () => {
    if (chat.busy) return;
    account.choose(story.customer);
    agent.choose("naive");
    chat.restart();
    chat.send(story.question);
  };
  // A server that has been restarted signs with a new key.
  credentials.renew = async () => {
    accounts = await call("demo/accounts");
    account.choose(session.get("customer"));
  };
  const offerStory = (...words) => card("The opening story", "", words.map(faint),
    element("p", {}, element("button", { type: "button", click: playStory }, "Play the opening story")));

  let chosen;
  const show = async (reply, message) => {
    chosen = reply;
    byId("log").querySelector(".chosen")?.classList.remove("chosen");
    message.classList.add("chosen");
    // When a conversation is read back, only its last turn is fetched.
    await null;
    if (chosen !== reply) return;
    try {
      const profile = session.get("profile");
      const { turns, ...known } = await call(`demo/conversations/${reply.conversation}?profile=${profile}`);
      const turn = turns.find(({ id }) => id === reply.turn);
      if (chosen !== reply) return;
      const hasNoModel = profile === "naive" && turn.fallback && !turn.drafts.some(({ author }) => author === "model");
      layers.replaceChildren(...(story && hasNoModel ? [offerStory(NO_STORY)] : []), ...layersOf(turn, known));
      if (turn.drafts.some((draft) => draft.recorded) && !message.querySelector(".tag")) {
        message.querySelector(".byline").prepend(tag("the model's draft is recorded", "unverifiable"));
      }
    } catch (error) {
      if (chosen === reply) layers.replaceChildren(element("p", { class: "notice" }, `The layers did not load. ${error.message}`));
    }
  };
  chat.addEventListener("reply", ({ detail: { reply, message } }) => {
    const open = async () => {
      await show(reply, message);
      layers.scrollIntoView({ block: "start" });
    };
    message.append(element("div", { class: "byline" }, `${reply.answered_by} reply`, element("button", { type: "button", click: open }, "Show layers")));
    show(reply, message).then(() => layers.parentElement.scrollTo(0, 0));
  });
  chat.addEventListener("cleared", () => {
    chosen = null;
    layers.replaceChildren(card("Layers", "", faint(INTRODUCTION)), story ? offerStory(STORY) : "");
  });
}

// `choose` changes the control and what it stands for in one step, so the two cannot differ.
function picker(chat, label, options, use) {
  const id = label.toLowerCase();
  const choose = (value) => use((select.value = value));
  const change = () => {
    choose(select.value);
    chat.restart();
  };
  const select = element("select", { id, change, autocomplete: "off" }, options.map(([value, text]) => element("option", { value }, text)));
  return { choose, control: element("div", { class: "picker" }, element("label", { for: id }, label), select) };
}
