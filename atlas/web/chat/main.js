import { call, session } from "./api.js";
import { Chat } from "./chat.js";
import { byId, element } from "./dom.js";

const chat = new Chat();

// The site that signs a customer in links here with #token=..., which a browser sends to no server.
const token = new URLSearchParams(location.hash.slice(1)).get("token");
if (token) {
  session.set("token", token);
  session.set("conversation", null);
  history.replaceState(null, "", location.pathname);
}

// Such a link does not load the page again in a tab that already shows it.
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());

byId("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = byId("message");
  const text = input.value.trim();
  if (!text || chat.busy) return;
  input.value = "";
  if (!(await chat.send(text))) input.value ||= text;
});
byId("restart").addEventListener("click", () => chat.restart());

try {
  const site = await call("api/site");
  document.title = byId("title").textContent = site.title;
  if (site.demo) await (await import("../layers/demo.js")).start(chat);
  await chat.resume();
  byId("suggestions").append(
    ...site.suggestions.map((text) => element("button", { type: "button", click: () => chat.send(text) }, text)));
  if (!session.get("token")) throw new Error("You are not signed in. Open this chat from your account page.");
} catch (error) {
  chat.showProblem(error);
}
