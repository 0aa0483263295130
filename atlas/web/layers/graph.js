// The walk from the customer, through what they have, to the terms that decided. One column for each hop.

import { element, shape } from "../chat/dom.js";

const [WIDTH, HEIGHT] = [120, 44];
const [COLUMN_STEP, ROW_STEP] = [208, 54];
const [BEND, LINE_LENGTH] = [10, 19];
const ARROW = "m-6 -4l6 4l-6 4";

export function drawnGraph(walk) {
  const nodes = placed(walk);
  const all = [...nodes.values()];
  const edges = [
    ...all.filter(({ parent }) => parent).map((node) => branch(nodes.get(node.parent), node)),
    ...all.filter(({ opened_by }) => opened_by).map((node) => opening(nodes.get(node.opened_by), node)),
  ];
  const [width, height] = [Math.max(...all.map(({ x }) => x)) + WIDTH + 1, Math.max(...all.map(({ y }) => y)) + HEIGHT + 1];
  const inWords = edges.map(({ from, label, to }) => `${from.label} ${label} ${to.label}${to.is_theirs ? "" : " (not on this account)"}`).join("; ");
  return element("div", { class: "graph", tabindex: 0 },
    shape("svg", { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": inWords },
      edges.toSorted((a, b) => a.to.was_walked - b.to.was_walked).map(edge), all.map(box)));
}

// Every leaf has a row to itself, so each edge has a level stretch on which to carry its label.
function placed(walk) {
  const nodes = new Map();
  let row = 0;
  const place = (parent, column) => {
    const children = Object.entries(walk).filter(([, node]) => node.parent === parent);
    for (const [id, node] of children) {
      nodes.set(id, { ...node, x: 1 + column * COLUMN_STEP, y: 1 + row * ROW_STEP });
      place(id, column + 1);
    }
    if (children.length === 0) row++;
  };
  place(null, 0);
  return nodes;
}

function branch(from, to) {
  const [x, y] = [from.x + WIDTH, to.y + HEIGHT / 2];
  return { from, to, label: to.relation, x, y, d: `M${x} ${from.y + HEIGHT / 2}h${BEND}V${y}H${to.x}${ARROW}` };
}

function opening(from, to) {
  const [x, y] = [from.x + WIDTH, from.y + HEIGHT / 2];
  const side = to.y + HEIGHT / 2 + 12 * Math.sign(from.y - to.y);
  return { from, to, label: "brings this exception", x, y, d: `M${x} ${y}H${to.x - 1.4 * BEND}V${side}H${to.x}${ARROW}` };
}

const kindOf = ({ is_theirs, was_walked }) => `${was_walked ? "walked" : ""} ${is_theirs ? "" : "lacked"}`;

function edge({ to, label, x, y, d }) {
  return shape("g", { class: `edge ${kindOf(to)}` }, shape("path", { d }), shape("text", { x: x + BEND + 4, y: y - 6 }, label));
}

function box(node) {
  const { label, x, y, is_theirs } = node;
  const lines = label.match(new RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?=\\s|$)|\\S{${LINE_LENGTH}}`, "g"));
  const shown = lines.length > 2 ? [lines[0], `${lines[1].slice(0, LINE_LENGTH - 1)}…`] : lines;
  const texts = [...shown.map((line) => [line, "name"]), ...(is_theirs ? [] : [["not on this account", "caption"]])];
  return shape("g", { class: `node ${kindOf(node)}` }, shape("title", {}, label),
    shape("rect", { x, y, width: WIDTH, height: HEIGHT, rx: 8 }),
    texts.map(([line, kind], n) => shape("text", { class: kind, x: x + WIDTH / 2, y: y + HEIGHT / 2 + 4 + 13 * (n - (texts.length - 1) / 2) }, line)));
}
