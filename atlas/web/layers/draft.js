import { element } from "../chat/dom.js";
import { faint, tag } from "./pieces.js";

const GRAVEST_FIRST = ["contradicted", "unverifiable", "confirmed"];

export function checkedDraft({ author, text, check, recorded }) {
  const findings = [
    ...check.claims.map((claim) => ({ ...claim, label: claim.verdict, why: [claim.fact, claim.record, claim.truth] })),
    ...check.breaches.map((breach) => ({ ...breach, verdict: "contradicted", label: breach.rule.replaceAll("_", " "), why: [breach.text] })),
  ];
  const distinct = new Map(findings.map((finding) => [`${finding.label} ${finding.why}`, finding]));
  return element("div", { class: `draft ${check.verdict}-draft` },
    element("p", { class: "heading" }, `${author} draft`, recorded && tag("recorded", "unverifiable"), tag(check.verdict)),
    element("blockquote", {}, marked(text, findings)),
    findings.length === 0 && faint("It claims nothing about the account."),
    element("ul", {}, [...distinct.values()].map(({ label, verdict, why }) => element("li", {}, tag(label, verdict), " ", why.filter(Boolean).join(" · ")))));
}

// The guard quotes a clause after tidying it ("five" is 5), so a clause is placed by the sentence that shares most words.
function marked(text, findings) {
  const words = (each) => each.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const sentences = [...text.matchAll(/\S.*?(?:[.!?](?=\s|$)|$)/gm)];
  const verdicts = new Array(text.length);
  const mildestFirst = findings.toSorted((a, b) => GRAVEST_FIRST.indexOf(b.verdict) - GRAVEST_FIRST.indexOf(a.verdict));
  for (const finding of mildestFirst) {
    const shared = ([sentence]) => words(finding.text).filter((word) => words(sentence).includes(word)).length;
    const [nearest] = sentences.toSorted((a, b) => shared(b) - shared(a));
    const exactly = text.indexOf(finding.text);
    const [start, length] = exactly >= 0 ? [exactly, finding.text.length] : [nearest.index, nearest[0].length];
    verdicts.fill(finding.verdict, start, start + length);
  }
  const pieces = [];
  for (let start = 0, end = 1; start < text.length; end++) {
    if (end < text.length && verdicts[end] === verdicts[start]) continue;
    const piece = text.slice(start, end);
    pieces.push(verdicts[start] ? element("mark", { class: verdicts[start], title: verdicts[start] }, piece) : piece);
    start = end;
  }
  return pieces;
}
