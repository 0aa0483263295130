// The walk from the customer, through what they hold, to the terms that decided. One column for each hop.

import { element, shape } from "../chat/dom.js";

const [WIDTH, HEIGHT] = [128, 40];
const [COLUMN_STEP, ROW_STEP] = [196, 52];
const LINE_LENGTH = 20;

export function drawnGraph(customer, holdings, paths, names) {
  const root = { label: customer, column: 0, walked: true };
  const nodes = new Map(Object.entries(holdings).map(([id, label]) => [id, { label, column: 1, from: root, relation: "has" }]));
  for (const hop of paths.flat()) {
    if (!nodes.has(hop.source)) nodes.set(hop.source, { label: names[hop.source], column: 1, from: root, relation: "names" });
    const from = Object.assign(nodes.get(hop.source), { walked: true });
    const target = { label: names[hop.target], column: from.column + 1, from, relation: hop.relation.replaceAll("_", " "), walked: true };
    nodes.set(hop.target, Object.assign(nodes.get(hop.target) ?? {}, target));
  }
  const all = [root, ...nodes.values()];
  const rows = [];
  for (const node of all) {
    rows[node.column] = (rows[node.column] ?? -1) + 1;
    Object.assign(node, { x: 1 + node.column * COLUMN_STEP, y: 1 + rows[node.column] * ROW_STEP });
  }
  const [width, height] = [(rows.length - 1) * COLUMN_STEP + WIDTH + 2, Math.max(...rows) * ROW_STEP + HEIGHT + 2];
  const inWords = [...nodes.values()].map((node) => `${node.from.label} ${node.relation} ${node.label}`).join("; ");
  return element("div", { class: "graph", tabindex: 0 },
    shape("svg", { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": inWords }, [...nodes.values()].reverse().map(edge), all.map(box)));
}

function edge({ from, x, y, relation, walked }) {
  const [x1, y1, y2, middle] = [from.x + WIDTH, from.y + HEIGHT / 2, y + HEIGHT / 2, (from.x + WIDTH + x) / 2];
  return shape("g", { class: walked ? "edge walked" : "edge" },
    shape("path", { d: `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x} ${y2}m-6 -4l6 4l-6 4` }),
    y1 === y2 && shape("text", { x: middle, y: y2 - 7 }, relation),
    shape("title", {}, relation));
}

function box({ label, x, y, walked }) {
  const lines = label.match(new RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?=\\s|$)|\\S{${LINE_LENGTH}}`, "g"));
  const shown = lines.length > 2 ? [lines[0], `${lines[1].slice(0, LINE_LENGTH - 1)}…`] : lines;
  return shape("g", { class: walked ? "node walked" : "node" }, shape("title", {}, label),
    shape("rect", { x, y, width: WIDTH, height: HEIGHT, rx: 8 }),
    shown.map((line, n) => shape("text", { x: x + WIDTH / 2, y: y + HEIGHT / 2 + 4 + 14 * (n - (shown.length - 1) / 2) }, line)));
}
