// Looks again whenever the space's event stream says that something happened.

import { refill } from "./parts.js";

// However busy the space, the list is fetched no more often than this.
const EVERY_MS = 1500;
const RETRY_MS = 15000;
const live = document.getElementById("live");
const results = document.getElementById("results");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let stale = false;
let looking = false;

async function look() {
  stale = true;
  if (looking) return;
  looking = true;
  while (stale) {
    stale = false;
    const focused = results.contains(document.activeElement) && document.activeElement.href;
    await refill(results, location.href);
    [...results.querySelectorAll("a")].find((link) => link.href === focused)?.focus({ preventScroll: true });
    await pause(EVERY_MS);
  }
  looking = false;
}

function say(words, tone) {
  Object.assign(live, { textContent: words, className: `state ${tone}` });
}

function listen() {
  const stream = new EventSource(live.dataset.stream);
  stream.onmessage = look;
  stream.onopen = () => {
    say("Live", "");
    // For whatever happened while we weren't listening.
    look();
  };
  stream.onerror = () => {
    say("Reconnecting", "waiting");
    // The browser retries a lost connection itself, but not a refusal. Looking shows its cause.
    if (stream.readyState === EventSource.CLOSED) look().then(() => setTimeout(listen, RETRY_MS));
  };
}

if (live) listen();
