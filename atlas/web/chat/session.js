// What is kept here lasts as long as the tab, so a reload loses nothing.

export const session = {
  get: (name) => sessionStorage.getItem(name),
  set: (name, value) => (value ? sessionStorage.setItem(name, value) : sessionStorage.removeItem(name)),
};

// A new token for the same customer carries on where the old one stopped. Anyone else starts with nothing.
export function signIn(token) {
  const customer = subjectOf(token);
  if (customer === null || customer !== session.get("subject")) {
    for (const name of ["conversation", "unsent", "unanswered", "marked down"]) session.set(name, null);
  }
  session.set("subject", customer);
  session.set("token", token);
}

// Only the server checks the token. This reads it to tell one customer from the next.
function subjectOf(token) {
  try {
    return String(JSON.parse(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub);
  } catch {
    return null;
  }
}

// crypto.randomUUID is missing on a page that is served over plain HTTP.
export const newId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
