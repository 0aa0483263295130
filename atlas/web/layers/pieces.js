import { element } from "../chat/dom.js";

export const tag = (text, kind = text) => element("span", { class: `tag ${kind}` }, text);
export const faint = (text) => element("p", { class: "faint" }, text);
export const card = (title, width, ...content) => element("section", { class: `card ${width}` }, element("h2", {}, title), content);
