// One card for each layer of a turn, in the order in which they ran.

import { openArticle } from "../chat/article.js";
import { element, table } from "../chat/dom.js";
import { checkedDraft } from "./draft.js";
import { drawnGraph } from "./graph.js";
import { card, faint, tag } from "./pieces.js";

const RANKS_SHOWN = 5;
const USES = { search: "kept", graph: "by graph", tool: "by the model's search", draft: "backs the draft" };

const list = (texts) => element("ul", {}, texts.map((text) => element("li", {}, text)));

export function layersOf(turn, { holdings, facts, node_names, working }) {
  const { routing, retrieval } = turn;
  return [
    card("Route", "half", element("p", {}, tag(routing.route, "plain"), " ", routing.intents.join(", "), routing.understood_by === "model" ? " (by the model)" : ` (${Math.round(100 * routing.chance)}% sure)`), understood(turn), tools(turn)),
    card("Oracle", "half", turn.statements.length ? list(turn.statements) : faint("The answerer was given no account facts."),
      facts.length > 0 && element("details", {}, element("summary", {}, "The whole account"), list(facts))),
    working[turn.id].length > 0 && card("Working", "", element("pre", {}, working[turn.id].join("\n"))),
    turn.drafts.length > 0 && card("Draft and guard", "", turn.drafts.map(checkedDraft), turn.fallback && faint(turn.fallback), prompt(turn)),
    turn.abstained && card("Abstention", "", faint("The model said that the answer is not in what it was given.")),
    retrieval && card("Search, before and after reranking", "", ranks(retrieval), answerability(retrieval)),
    retrieval && card("Graph", "", retrieval.paths.length || retrieval.passages.some(({ via }) => via === "graph")
      ? drawnGraph(turn.customer, holdings, retrieval.paths, node_names)
      : faint("No passage came from the graph.")),
    card("Time", "", timings(turn.timings)),
  ].filter(Boolean);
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

function ranks({ candidates, reranked, passages }) {
  const given = new Map(passages.map((passage) => [passage.chunk.id, passage]));
  const rank = (ids, id) => ids.indexOf(id) + 1 || "–";
  const link = (id) => element("button", { type: "button", class: "link", click: () => openArticle(id.slice(0, id.lastIndexOf("#")), id) }, id);
  const use = (passage) => passage && tag(passage.chunk.trusted ? USES[passage.via] : "a customer's post", "plain");
  const shown = [...new Set([...reranked.slice(0, RANKS_SHOWN), ...given.keys()])];
  return table(["Before", "After", "Chunk"], shown.map((id) => [rank(candidates, id), rank(reranked, id), [link(id), " ", use(given.get(id))]]));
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
