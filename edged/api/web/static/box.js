// Sends requests to the box, and follows its stream of updates.

const SILENCE_MS = 20_000;
const RETRY_MS = 2_000;

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export async function request(method, path, body, signal) {
  const token = localStorage.getItem("token");
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": isFile ? body.type : "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const options = { method, headers, signal, body: isFile ? body : body && JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("The box isn't answering.");
  });
  if (!response.ok) throw new Refused(response.status, await response.text());
  return response;
}

/** A WebSocket can set no header but its protocols, and an address with the token might be logged. */
export function openSocket(path, query) {
  const address = new URL(`api/${path}?${new URLSearchParams(query)}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const token = new TextEncoder().encode(localStorage.getItem("token") ?? "");
  const hex = [...token].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return Object.assign(new WebSocket(address, ["edged", `token.${hex}`]), { binaryType: "arraybuffer" });
}

/** Pass on every update for as long as the page is open. `onLost` may hold up the next try. */
export async function follow(onUpdate, onLost) {
  let connection;
  // A browser has only six connections to a host, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => connection.abort());
  for (;;) {
    connection = new AbortController();
    try {
      await (document.hidden ? aborted(connection.signal) : read(connection, onUpdate));
    } catch (fault) {
      if (document.hidden) continue;
      await onLost(fault);
      if (fault.status !== 401) await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

const aborted = (signal) => new Promise((wake) => (signal.onabort = wake));

async function read(connection, onUpdate) {
  const giveUpLater = () => setTimeout(() => connection.abort(), SILENCE_MS);
  let deadline = giveUpLater();
  try {
    const response = await request("GET", "live", undefined, connection.signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (;;) {
      const { value, done } = await reader.read();
      if (done) throw new Error("The box has stopped.");
      clearTimeout(deadline);
      deadline = giveUpLater();
      const lines = (rest + value).split("\n");
      rest = lines.pop();
      for (const line of lines) onUpdate(JSON.parse(line));
    }
  } finally {
    clearTimeout(deadline);
    connection.abort();
  }
}
