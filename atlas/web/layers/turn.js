// A turn at a glance, and then one card for each layer, in the order in which they ran.

import { openArticle } from "../chat/article.js";
import { element, table } from "../chat/dom.js";
import { stepsOf } from "./diagnosis.js";
import { checkedDraft } from "./draft.js";
import { drawnGraph } from "./graph.js";
import { card, faint, tag } from "./pieces.js";

const RANKS_SHOWN = 5;
const USES = { search: "kept", graph: "by graph", tool: "by the model's search", draft: "backs the draft" };
const STATES = { ran: "ran", skipped: "not needed", off: "off", failed: "failed", caught: "caught it" };
const PARTS_OF_SEARCH = {
  filters: "the filters by account and date",
  bm25: "BM25",
  questions: "doc2query",
  rewrite: "query rewriting",
  rerank: "the reranker",
};

const list = (texts) => element("ul", {}, texts.map((text) => element("li", {}, text)));

export function layersOf(turn, { off, facts, working, walks, ...known }) {
  const { routing, retrieval } = turn;
  const inapplicable = known.inapplicable[turn.id] ?? {};
  const steps = stepsOf(turn, off, inapplicable);
  const layer = (name, title, width, ...content) => {
    const { state } = steps.find((step) => step.name === name);
    const isMarked = state === "failed" || state === "off";
    return card([title, isMarked && [" ", tag(state === "failed" ? `${name} failed` : state, state)]], `${width} ${isMarked ? state : ""}`, ...content);
  };
  const cards = {
    route: layer("route", "Safety and route", "half", route(routing), understood(turn), tools(turn)),
    oracle: layer("oracle", "Oracle", "half", given(turn, off),
      facts.length > 0 && element("details", {}, element("summary", {}, "The whole account"), list(facts))),
    search: retrieval && layer("search", "Search", "", partsOff(off), ranks(retrieval, inapplicable, off), answerability(retrieval)),
    graph: retrieval && layer("graph", "Graph", "", graph(walks[turn.id], off)),
    working: working[turn.id].length > 0 && card("Working", "", element("pre", {}, working[turn.id].join("\n"))),
    draft: (turn.drafts.length > 0 || turn.abstained) && layer("draft", "Draft, guard and review", "", prompt(turn), turn.drafts.map(checkedDraft),
      turn.abstained && faint("The model abstained: it said that the answer is not in what it was given.")),
    time: card("Time", "", timings(turn.timings)),
  };
  return [atAGlance(turn, steps, cards), ...Object.values(cards).filter(Boolean)];
}

function atAGlance({ fallback, outcome, retrieval }, steps, cards) {
  const chip = ({ name, card, state }) => element("li", {},
    element("button", { type: "button", class: `tag ${state}`, title: STATES[state], disabled: !cards[card], click: () => cards[card].scrollIntoView({ block: "start" }) },
      name, state === "ran" ? " ✓" : `: ${STATES[state]}`));
  const [first, ...later] = steps.filter(({ fault }) => fault);
  const gaveUp = outcome === "refused" && retrieval && " The agent found no answer to give.";
  return card("This turn", "glance", element("ol", { class: "steps" }, steps.map(chip)),
    first
      ? element("p", {}, element("strong", { class: "reason" }, `First to fail: ${first.name}. `), first.fault, later.map(({ fault }) => ` ${fault}`))
      : faint(`No layer shows a fault.${gaveUp || ""}`),
    fallback && faint(fallback));
}

function route({ route, intents, understood_by, chance }) {
  return element("p", {}, tag(route, "plain"), " ", intents.join(", "), understood_by === "model" ? " (by the model)" : ` (${Math.round(100 * chance)}% sure)`);
}

function given({ statements }, off) {
  if (statements.length) return list(statements);
  return faint(off.includes("account_facts") ? "The answerer is given no account facts. Only the guard reads them." : "The answerer was given no account facts.");
}

function partsOff(off) {
  const parts = Object.keys(PARTS_OF_SEARCH).filter((setting) => off.includes(setting));
  return parts.length > 0 && faint(`Switched off: ${parts.map((setting) => PARTS_OF_SEARCH[setting]).join(", ")}.`);
}

function graph(walk, off) {
  if (off.includes("graph")) return faint("Nothing leads from the account to its own terms and exceptions.");
  return Object.keys(walk).length ? drawnGraph(walk) : faint("No passage came from the graph.");
}

function understood({ question, routing: { act, question: standalone, context } }) {
  const topic = context?.weight > 0.5 ? ` (on: ${context.question})` : "";
  return element("p", {}, tag(act.replace("_", " "), "plain"), " ", standalone || question, topic);
}

function answerability({ answerability, supported }) {
  return answerability !== null && faint(`Answerability is ${Math.round(100 * answerability)}%, so ${supported ? "a" : "no"} passage may be quoted.`);
}

function tools({ tools, tool_calls }) {
  return [
    element("p", { class: "faint" }, "Tools within reach: ", tools.length ? tools.map((name) => [element("code", {}, name), " "]) : "none"),
    tool_calls.map((call) => element("p", {}, element("code", {}, `${call.name}(${Object.values(call.arguments).join(", ")})`), " ", tag(call.status, "plain"))),
  ];
}

function ranks({ candidates, reranked, passages }, inapplicable, off) {
  const given = new Map(passages.map((passage) => [passage.chunk.id, passage]));
  const rank = (ids, id) => ids.indexOf(id) + 1 || "–";
  const link = (id) => element("button", { type: "button", class: "link", click: () => openArticle(id.slice(0, id.lastIndexOf("#")), id) }, id);
  const use = ({ chunk, via, overridden, screened_out }) => [
    chunk.id in inapplicable
      ? [tag("does not apply", "contradicted"), element("span", { class: "reason" }, ` ${inapplicable[chunk.id]}`)]
      : tag(chunk.trusted ? USES[via] : "a customer's post", "plain"),
    overridden && [" ", tag(`an exception replaces “${overridden}”`, "unverifiable")],
    screened_out.length > 0 && [" ", tag("planted text taken out", "unverifiable")],
  ];
  const shown = [...new Set([...reranked.slice(0, RANKS_SHOWN), ...given.keys()])];
  const orders = off.includes("rerank") ? { Rank: candidates } : { Found: candidates, Reranked: reranked };
  const row = (id) => [...Object.values(orders).map((ids) => rank(ids, id)), [link(id), " ", given.has(id) && use(given.get(id))]];
  return table([...Object.keys(orders), "Chunk"], shown.map(row));
}

function prompt({ prompt }) {
  return prompt.length > 0 && element("details", {}, element("summary", {}, "The prompt"),
    element("pre", {}, prompt.map((message) => message.content).join("\n\n")));
}

function timings(milliseconds) {
  const longest = Math.max(1, ...Object.values(milliseconds));
  return element("div", { class: "timings" }, Object.entries(milliseconds).map(([step, value]) => [
    element("span", {}, step.replaceAll("_", " ")),
    element("meter", { value, max: longest, "aria-hidden": "true" }),
    element("span", { class: "faint" }, `${Math.round(value).toLocaleString("en")} ms`),
  ]));
}
