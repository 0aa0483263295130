import { session } from "./session.js";

// A stream has a sign of life every five seconds, so a long silence means that the server has hung.
const SECONDS_OF_SILENCE = 30;
const SECONDS_IN_ALL = 180;

// With no `status`, no answer came, so the request may or may not have been carried out.
export class Problem extends Error {
  constructor(message, { status, emergency, safety_reply } = {}) {
    super(message);
    Object.assign(this, { status, emergency, advice: safety_reply });
  }
}

// The demo sets `renew`, since it has no page to sign in on.
export const credentials = { renew: null };

// With `onLayer`, it is given the name of each layer as the server reaches it.
export async function call(path, body, options = {}) {
  try {
    return await attempt(path, body, options);
  } catch (error) {
    if (error.status !== 401 || !credentials.renew) throw error;
    await credentials.renew();
    return attempt(path, body, options);
  }
}

async function attempt(path, body, { key, onLayer }) {
  const headers = {
    "Content-Type": "application/json",
    Authorization: `Bearer ${encodeURIComponent(session.get("token"))}`,
    ...(key && { "Idempotency-Key": key }),
    ...(onLayer && { Accept: "text/event-stream" }),
  };
  const controller = new AbortController();
  const giveUpIn = (seconds) => setTimeout(() => controller.abort(), seconds * 1000);
  const deadline = giveUpIn(SECONDS_IN_ALL);
  let silence = giveUpIn(SECONDS_OF_SILENCE);
  const heard = () => {
    clearTimeout(silence);
    silence = giveUpIn(SECONDS_OF_SILENCE);
  };
  try {
    const response = await fetch(path, { headers, signal: controller.signal, ...(body && { method: "POST", body: JSON.stringify(body) }) });
    if (response.headers.get("Content-Type")?.startsWith("text/event-stream")) return await replyIn(response.body, onLayer, heard);
    if (response.ok) return await response.json();
    const answer = await response.json().catch(() => ({}));
    // With no detail it is a proxy's answer, which says nothing of what the server did.
    throw answer.detail ? refusal({ ...answer, status: response.status }) : new Problem(`The server answered ${response.status}. Try again.`);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(controller.signal.aborted
      ? "The server is taking too long to answer. Try again."
      : "The server cannot be reached. Check your connection and try again.");
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
  }
}

async function replyIn(stream, onLayer, heard) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    heard();
    const events = (rest + read.value).split("\n\n");
    rest = events.pop();
    for (const [, name, data] of events.map((event) => event.match(/^event: (\w+)\ndata: (.*)$/) ?? [])) {
      if (name === "layer") onLayer(JSON.parse(data).layer);
      if (name === "reply") return JSON.parse(data);
      if (name === "problem") throw refusal(JSON.parse(data));
    }
  }
  throw new Error("The stream ended before its reply.");
}

// The page shows the safety advice apart from the reason.
function refusal(answer) {
  const reason = answer.safety_reply ? answer.detail.split("\n\n").at(answer.emergency ? -1 : 0) : answer.detail;
  return new Problem(reason, answer);
}
