import { call } from "./api.js";
import { Chat } from "./chat.js";
import { startComposing } from "./compose.js";
import { byId } from "./dom.js";
import { session, signIn } from "./session.js";

const chat = new Chat();

// The site that signs a customer in links here with #token=..., which a browser sends to no server.
const token = new URLSearchParams(location.hash.slice(1)).get("token");
if (token) {
  signIn(token);
  history.replaceState(null, "", location.pathname);
}

// Such a link does not load the page again in a tab that already shows it.
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());

let isSentEarly = false;
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  isSentEarly = true;
});
byId("restart").addEventListener("click", () => chat.restart());

try {
  const site = await call("api/site");
  document.title = byId("title").textContent = site.title;
  chat.safetyReply = site.safety_reply;
  // With the accounts out of reach the demo cannot start, and an emergency must still be answered.
  const trouble = site.demo && await (await import("../layers/demo.js")).start(chat).catch((error) => error);
  // Before the conversation is drawn, since the suggestions take room from it.
  startComposing(chat, site);
  const wasSentEarly = isSentEarly;
  await chat.resume();
  if (wasSentEarly) byId("form").requestSubmit();
  if (trouble) throw trouble;
  if (!session.get("token")) throw new Error("You are not signed in. Open this chat from your account page.");
} catch (error) {
  chat.showProblem(error);
}
