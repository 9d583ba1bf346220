// Recall as you type. The address follows the form, so a result can be linked to and come back to.

import { refill, withFields } from "./parts.js";

const PAUSE_MS = 180;
const form = document.getElementById("finder");
const results = document.getElementById("results");
let timer;

// Recall has its own order, and no past.
function disableListing() {
  for (const field of form.querySelectorAll("[data-lists]")) field.disabled = form.elements.query.value.trim() !== "";
}

async function show() {
  clearTimeout(timer);
  const url = withFields(form.action, new FormData(form));
  history.replaceState(null, "", url);
  if (await refill(results, url)) {
    document.getElementById("announcer").textContent = results.querySelector("h2")?.textContent ?? "";
  }
}

form.addEventListener("input", () => {
  disableListing();
  clearTimeout(timer);
  timer = setTimeout(show, PAUSE_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  show();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) {
    event.preventDefault();
    show();
  }
});
disableListing();
