// Every request to the server goes through here.

export const API = new URL("../../../../api/v1/", import.meta.url);
const REMEMBERED = 100;

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** Whether a request has been cut off, and none answered since. */
let cutOff = false;
/** @param {AbortSignal} [signal] */
export function noteCutOff(signal) {
  cutOff ||= !signal?.aborted;
}

// Safari cuts off a page's requests as it is left, and Back would show their failures, some of
// which it reports only on return. The address holds the state, so a reload takes up the work again.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) setTimeout(() => cutOff && location.reload(), 100);
});

/**
 * A successful response. A busy server is asked again when it says to.
 * @param {string} path @param {object} [body] @param {AbortSignal} [signal]
 */
export async function send(path, body, signal) {
  /** @type {RequestInit} */
  const options = { signal, method: body ? "POST" : "GET" };
  if (body instanceof FormData) options.body = body;
  else if (body) {
    options.body = JSON.stringify(body);
    options.headers = { "Content-Type": "application/json" };
  }
  for (let tries = 1; ; tries++) {
    const response = await fetch(new URL(path, API), options).catch(() => {
      noteCutOff(signal);
      throw new Error("The server could not be reached.");
    });
    cutOff = false;
    if (response.ok) return response;
    const wait = Number(response.headers.get("Retry-After"));
    if (response.status !== 503 || !wait || tries === 30) {
      const problem = await response.json().catch(() => ({}));
      throw new Error(problem.detail ?? `The server answered ${response.status}.`);
    }
    // Spread out, so that a whole class does not come back in the same instant.
    await new Promise((resume) => setTimeout(resume, wait * 1000 * (1 + Math.random())));
  }
}

/** A GET, or with a body a POST. Figures that ask the same thing share one answer. @type {CallApi} */
export function ask(path, body) {
  const fetched = () => send(path, body).then((response) => response.json());
  const key = path + JSON.stringify(body);
  // Drawings, files and people's own pictures are seldom sent twice.
  if (path === "digits/read" || body instanceof FormData || key.length > 4000) return fetched();
  const answer = answers.get(key) ?? fetched();
  answer.catch(() => answers.delete(key));
  answers.delete(key);
  answers.set(key, answer);
  if (answers.size > REMEMBERED) answers.delete([...answers.keys()][0]);
  return answer;
}
