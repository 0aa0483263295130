// The token and the conversation last as long as the tab, so a reload loses nothing.

export const session = {
  get: (name) => sessionStorage.getItem(name),
  set: (name, value) => (value ? sessionStorage.setItem(name, value) : sessionStorage.removeItem(name)),
};

export async function call(path, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${session.get("token")}` };
  let response;
  try {
    response = await fetch(path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
  } catch {
    throw new Error("The server cannot be reached. Check your connection and try again.");
  }
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.detail ?? `The server answered ${response.status}. Try again.`);
  return answer;
}
