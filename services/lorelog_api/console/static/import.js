// Sends the file as the request's body, so that neither side has to hold it in memory.

import { notice, refill, withFields } from "./parts.js";

const form = document.getElementById("import");
const results = document.getElementById("results");
const warn = (event) => event.preventDefault();

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const url = withFields(form.action, new FormData(form, event.submitter));
  const [file] = form.querySelector("[type=file]").files;
  results.replaceChildren(notice(`Sending ${file.name}. Keep this page open.`, "plain"));
  form.inert = true;
  addEventListener("beforeunload", warn);
  await refill(results, url, { method: "POST", body: file, headers: { "Lorelog-CSRF": form.dataset.csrf } });
  removeEventListener("beforeunload", warn);
  form.inert = false;
  event.submitter?.focus();
  results.scrollIntoView({ block: "nearest" });
});
