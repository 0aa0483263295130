import { byId, element } from "./dom.js";
import { session } from "./session.js";

export function startComposing(chat, site) {
  const input = byId("message");
  const notice = byId("notice");
  const characters = () => [...input.value.trim()];
  const tooLong = () => characters().length > site.longest_message
    && `This has ${characters().length.toLocaleString()} characters, and the limit is ${site.longest_message.toLocaleString()}. Shorten it to send it.`;
  const write = (text) => {
    if (input.value !== text) input.value = text;
    session.set("unsent", text);
    notice.textContent = tooLong() || "";
  };

  write(input.value || (session.get("unsent") ?? ""));
  input.addEventListener("input", () => write(input.value));
  chat.addEventListener("unsent", ({ detail }) => write(input.value || detail));
  chat.addEventListener("reply", () => write(input.value));

  const submit = async () => {
    const text = input.value.trim();
    if (!text) return;
    // A yes that was typed ahead would agree to a proposal that the customer has not seen.
    const reason = tooLong() || (chat.busy && "Wait for the last reply, and then send this.");
    if (!reason) {
      write("");
      return chat.send(text);
    }
    notice.textContent = reason;
    const all = characters();
    const ends = tooLong() ? [...all.slice(0, site.longest_message), ...all.slice(-site.longest_message)] : all;
    const { emergency, safety_reply } = await chat.checkForDanger(ends.join(""));
    const advice = emergency === undefined ? site.safety_reply : !emergency && safety_reply;
    if (advice && notice.textContent === reason) notice.textContent = `${reason} If this is an emergency: ${advice}`;
  };
  byId("form").addEventListener("submit", submit);
  byId("suggestions").append(
    ...site.suggestions.map((text) => element("button", { type: "button", click: () => chat.send(text) }, text)));
}
