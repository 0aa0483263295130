import { element } from "../chat/dom.js";
import { faint, tag } from "./pieces.js";

const GRAVEST_FIRST = ["contradicted", "unverifiable", "confirmed"];

export function checkedDraft({ author, text, check, objection, is_a_rewrite, recorded, dropped = [] }) {
  // A garbled draft is not read for claims.
  check ??= { claims: [], breaches: [], verdict: "held" };
  const findings = [
    ...check.claims.map((claim) => ({ ...claim, label: claim.verdict, why: [claim.fact, claim.record, claim.truth] })),
    ...check.breaches.map((breach) => ({ ...breach, verdict: "contradicted", label: breach.rule.replaceAll("_", " "), why: [breach.text] })),
  ];
  const distinct = new Map(findings.map((finding) => [`${finding.label} ${finding.why}`, finding]));
  return element("div", { class: `draft ${check.verdict}-draft` },
    element("p", { class: "heading" }, `${author} ${is_a_rewrite ? "rewrite" : "draft"}`, recorded && tag("recorded", "unverifiable"), dropped.length > 0 && tag("shortened", "plain"), tag(check.verdict)),
    element("blockquote", {}, marked(text, findings)),
    objection && element("p", {}, tag("rejected by the review", "contradicted"), ` It ${objection}.`),
    findings.length === 0 && faint("It claims nothing about the account."),
    element("ul", {}, [...distinct.values()].map(({ label, verdict, why }) => element("li", {}, tag(label, verdict), " ", why.filter(Boolean).join(" · ")))));
}

function marked(text, findings) {
  // A span counts code points, and a string's own indices count an emoji twice.
  const characters = [...text];
  const verdicts = new Array(characters.length);
  const mildestFirst = findings.toSorted((a, b) => GRAVEST_FIRST.indexOf(b.verdict) - GRAVEST_FIRST.indexOf(a.verdict));
  for (const { verdict, span } of mildestFirst) {
    // Turns that an earlier release stored have no spans.
    if (span) verdicts.fill(verdict, ...span);
  }
  const pieces = [];
  for (let start = 0, end = 1; start < characters.length; end++) {
    if (end < characters.length && verdicts[end] === verdicts[start]) continue;
    const piece = characters.slice(start, end).join("");
    pieces.push(verdicts[start] ? element("mark", { class: verdicts[start], title: verdicts[start] }, piece) : piece);
    start = end;
  }
  return pieces;
}
