// What became of each step of a turn, and the first that went wrong. There are no labels here, so this is only what
// the account and the agent's own checks can show.

const plural = (count, one, many) => (count === 1 ? one : many);

// A step's state is ran, skipped, off, failed, or caught, for one that stopped an earlier step's mistake.
export function stepsOf(turn, off, inapplicable) {
  const { retrieval, drafts } = turn;
  const ran = (...nodes) => (nodes.some((node) => node in turn.timings) ? "ran" : "skipped");
  const unlessOff = (setting, state) => (off.includes(setting) ? "off" : state);
  const held = drafts.find(({ check }) => check?.verdict === "held");
  const rejected = drafts.find(({ objection }) => objection);
  const isReviewed = drafts.some(({ author, check }) => author === "model" && check?.verdict === "rendered");
  const [search, draft] = [searchFault(turn, inapplicable), draftFault(turn, held, rejected)];
  return [
    { name: "safety", card: "route", state: ran("safety") },
    { name: "route", card: "route", state: ran("route") },
    { name: "oracle", card: "oracle", state: unlessOff("account_facts", ran("account_facts")) },
    { name: "search", card: "search", state: search ? "failed" : ran("retrieve"), fault: search },
    { name: "rerank", card: "search", state: unlessOff("rerank", retrieval ? "ran" : "skipped") },
    { name: "graph", card: "graph", state: unlessOff("graph", retrieval ? "ran" : "skipped") },
    { name: "draft", card: "draft", state: draft ? "failed" : drafts.length || turn.abstained ? "ran" : "skipped", fault: draft },
    { name: "guard", card: "draft", state: held ? "caught" : ran("guard") },
    { name: "review", card: "draft", state: rejected ? "caught" : isReviewed ? "ran" : "skipped" },
  ];
}

function searchFault({ retrieval, timings }, inapplicable) {
  if (!retrieval) return "retrieve" in timings && "The articles could not be searched.";
  const count = Object.keys(inapplicable).length;
  return count > 0 && `${count} of the ${retrieval.passages.length} passages that it kept ${plural(count, "does", "do")} not apply to this customer.`;
}

function draftFault({ drafts }, held, rejected) {
  const first = drafts.find((each) => each === held || each === rejected);
  if (!first) return false;
  if (first.objection) return `The ${first.author}'s draft ${first.objection}, so it was rejected.`;
  const isFalse = first.check.claims.some(({ verdict }) => verdict === "contradicted");
  return `The ${first.author}'s draft ${isFalse ? "contradicts the account" : "says what nothing bears out"}, so the guard held it.`;
}
