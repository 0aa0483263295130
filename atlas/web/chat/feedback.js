import { call } from "./api.js";
import { element, shape } from "./dom.js";
import { session } from "./session.js";

const THUMB = "M7 14V3H3v11zM7 14l4 8a3 3 0 0 0 3-3v-4h5.5a2 2 0 0 0 2-2.3l-1.2-8A2 2 0 0 0 18.3 3H7";

const markedDown = () => session.get("marked down")?.split(" ") ?? [];

export function thumbsDown({ conversation, turn }, onProblem) {
  const label = element("span");
  const draw = () => {
    const isDown = markedDown().includes(turn);
    button.setAttribute("aria-pressed", isDown);
    label.textContent = isDown ? "Marked as not helpful" : "Not helpful";
  };
  const click = async () => {
    const helpful = markedDown().includes(turn);
    try {
      await call(`api/conversations/${conversation}/feedback`, { turn, helpful });
      session.set("marked down", [...markedDown().filter((id) => id !== turn), ...(helpful ? [] : [turn])].join(" "));
      draw();
    } catch (error) {
      onProblem(error);
    }
  };
  const icon = shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: THUMB }));
  const button = element("button", { type: "button", class: "thumb", click }, icon, label);
  draw();
  return button;
}
