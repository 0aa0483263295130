import { element } from "../chat/dom.js";

export const tag = (text, kind = text) => element("span", { class: `tag ${kind}` }, text);
export const faint = (text) => element("p", { class: "faint" }, text);
export const card = (title, kind, ...content) => element("section", { class: `card ${kind}` }, element("h2", {}, title), content);
