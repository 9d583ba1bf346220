// Sends the file as the request's body, so that neither side has to hold it in memory.

import { notice, refill, withFields } from "./parts.js";

const form = document.getElementById("import");
const results = document.getElementById("results");
const warn = (event) => event.preventDefault();

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [file] = form.querySelector("[type=file]").files;
  if (form.inert) return;
  const url = withFields(form.action, [...new FormData(form, event.submitter), ["path", file.name]]);
  form.inert = true;
  // A browser won't send a file that has been saved again since it was chosen.
  if (!(await file.slice(0, 1).arrayBuffer().catch(() => null))) {
    form.querySelector("[type=file]").value = "";
    results.replaceChildren(notice(`${file.name} has changed since you chose it. Choose it again.`, "bad"));
    form.inert = false;
    return;
  }
  results.replaceChildren(notice(`Sending ${file.name}. Keep this page open.`, "plain"));
  addEventListener("beforeunload", warn);
  await refill(results, url, { method: "POST", body: file, headers: { "Lorelog-CSRF": form.dataset.csrf } });
  removeEventListener("beforeunload", warn);
  form.inert = false;
  nameControls();
  event.submitter?.focus();
  results.scrollIntoView({ block: "nearest" });
});

// Left to itself, a browser would open the file in place of this page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const { files } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  if (form.inert) return;
  if (files.length > 1) return results.replaceChildren(notice("Drop one file at a time. A zip needs no unpacking.", "bad"));
  form.querySelector("[type=file]").files = files;
  form.requestSubmit(form.elements.dry_run);
});

// The server's advice names fields of the API. Here each is a control, which may be folded away.
function nameControls() {
  for (const code of results.querySelectorAll("code")) {
    const control = form.querySelector(`[data-advised][name="${CSS.escape(code.textContent)}"]`);
    if (!control) continue;
    code.replaceWith(`“${control.dataset.advised}”`);
    control.closest("details")?.setAttribute("open", "");
  }
}
