import { call } from "./api.js";
import { byId, element, table } from "./dom.js";

export async function openArticle(document, citedId) {
  const dialog = byId("article");
  const close = element("button", { type: "button", click: () => dialog.close() }, "Close");
  const heading = (title) => element("header", {}, element("h2", { id: "article-title" }, title), close);
  try {
    const article = await call(`api/articles/${encodeURIComponent(document)}`);
    dialog.replaceChildren(heading(article.title), element("div", { class: "body", tabindex: 0 },
      article.written_by === "customer" && element("p", { class: "notice" }, "A customer wrote this. It may be wrong."),
      article.superseded && element("p", { class: "notice" }, "A newer article has replaced this one."),
      article.sections.map((section) => element("section", { class: section.id === citedId && "cited" },
        section.heading && element("h3", {}, section.heading), blocks(section.text)))));
  } catch (error) {
    dialog.replaceChildren(heading("The article did not open"), element("p", { class: "body" }, error.message));
  }
  dialog.showModal();
  dialog.querySelector(".cited")?.scrollIntoView({ block: "start" });
}

function blocks(text) {
  const cells = (row) => row.slice(1, -1).split("|").map((cell) => cell.trim());
  return text.match(/(?:^\|.*\n?)+|^.+/gm).map((block) => {
    if (!block.startsWith("|")) return element("p", {}, block);
    const [header, ...rows] = block.trim().split("\n").map(cells);
    const drawn = table(header, rows);
    // On a narrow screen each row is stacked, and each cell then needs its column's name.
    for (const cell of drawn.querySelectorAll("td")) cell.dataset.column = header[cell.cellIndex] ?? "";
    return drawn;
  });
}
