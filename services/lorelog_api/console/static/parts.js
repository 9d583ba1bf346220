// Replaces one part of the page with what the server renders. No script here builds markup from text.

const pending = new Map();

// Resolves to whether `target` now shows what was asked for. A later call for the same target cancels this one.
export async function refill(target, url, options = {}) {
  pending.get(target)?.abort();
  const own = new AbortController();
  pending.set(target, own);
  target.ariaBusy = "true";
  let shown = false;
  try {
    const response = await fetch(url, { ...options, headers: { "Lorelog-Part": "yes", ...options.headers }, signal: own.signal });
    for await (const html of versions(response)) {
      own.signal.throwIfAborted();
      const page = new DOMParser().parseFromString(html, "text/html");
      const part = page.getElementById(target.id || "results");
      const trouble = page.querySelector("[role=alert]")?.textContent ?? `The server answered ${response.status}.`;
      target.replaceChildren(...(part?.childNodes ?? [notice(trouble, "bad")]));
      target.ariaBusy = null;
      shown = Boolean(part);
    }
  } catch {
    if (own.signal.aborted) return false;
    target.replaceChildren(notice("Lorelog can't be reached. Check your connection and try again.", "bad"));
    shown = false;
  }
  target.ariaBusy = null;
  return shown;
}

// A reply that reports progress holds the part several times over, each ended by a NUL.
async function* versions(response) {
  const chunks = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await chunks.read()).done; ) {
    const whole = (rest + chunk.value).split("\0");
    rest = whole.pop();
    yield* whole;
  }
  if (rest || !response.ok) yield rest;
}

export function notice(text, tone) {
  const role = tone === "bad" ? "alert" : null;
  return Object.assign(document.createElement("p"), { className: `notice ${tone}`, role, textContent: text });
}

// The address, with those of the fields that have a value.
export function withFields(address, fields) {
  const url = new URL(address, location);
  for (const [name, value] of fields) if (value) url.searchParams.set(name, value);
  return url;
}
