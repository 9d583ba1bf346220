// What every page has: dialogs, copy buttons, the space menu and the "/" shortcut.

import { refill } from "./parts.js";

const menu = document.querySelector("[data-menu]");
menu?.addEventListener("toggle", () => menu.open && refill(menu.querySelector("[data-items]"), menu.dataset.menu));

document.addEventListener("click", ({ target }) => {
  if (menu && !menu.contains(target)) menu.open = false;
  if (target.matches("[data-opens]")) target.nextElementSibling.showModal();
  if (target.matches("[data-closes]")) target.closest("dialog").close();
  if (target.matches("[data-copies]")) copy(target);
});

document.addEventListener("keydown", (event) => {
  const search = document.querySelector("[aria-keyshortcuts='/']");
  if (event.key === "/" && search && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    search.focus();
  }
  if (event.key === "Escape" && menu?.open) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

async function copy(button) {
  getSelection().selectAllChildren(button.previousElementSibling);
  try {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
  } catch {
    // There is no clipboard over plain HTTP.
    button.textContent = "Selected";
  }
}

// A page that shows a new secret came from a POST. Reloading it must not make another.
if (document.querySelector("[data-once]")) {
  history.replaceState(null, "", document.querySelector("nav [aria-current]").href);
}

// A list that shows work under way is looked at again until that has ended.
const results = document.getElementById("results");
async function follow() {
  while (results?.querySelector("[data-pending]")) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (!results.querySelector("dialog[open]")) await refill(results, results.dataset.address);
  }
}
follow();

// On a phone the links are one scrolling row.
const here = document.querySelector(".rail nav [aria-current]");
if (here) here.closest("nav").scrollLeft = here.offsetLeft - 120;
