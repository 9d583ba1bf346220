// Exploring the graph: choosing a node lists its neighbours, and adds those that weren't drawn yet.

import { Drawing } from "./drawing.js";
import { refill, withFields } from "./parts.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const svg = document.getElementById("graph");
const panel = document.getElementById("chosen");
const drawing = svg && new Drawing(svg);
const all = () => [...drawing.nodes.values()];
const nodeAt = (target) => all().find((node) => node.element.contains(target));

function draw({ nodes, edges }) {
  const mentions = new Map();
  for (const { target } of edges) mentions.set(target, (mentions.get(target) ?? 0) + 1);
  // In a crowded picture, an entity that one memory mentions ties nothing together.
  for (const node of nodes) if (node.type === "memory" || nodes.length < 40 || mentions.get(node.id) > 1) drawing.addNode(node);
  for (const { source, target, type } of edges) drawing.addEdge(drawing.nodes.get(source), drawing.nodes.get(target), type);
  drawing.layOut();
  drawing.fit();
  drawing.nodes.values().next().value.element.tabIndex = 0;
}

async function choose({ id, type, label }) {
  drawing.chosen = drawing.nodes.get(id);
  drawing.paint();
  if (type === "session") {
    panel.replaceChildren(Object.assign(document.createElement("h2"), { textContent: `Made in session ${label}` }));
    return;
  }
  const asked = type === "memory" ? ["memory_id", id] : ["entity", label];
  // In the address, so that Back returns to it.
  const url = new URL(location);
  for (const name of ["memory_id", "entity"]) url.searchParams.delete(name);
  history.replaceState(null, "", withFields(url, [asked]));
  if (!(await refill(panel, withFields(svg.dataset.neighbours, [asked])))) return;
  const rows = panel.querySelectorAll("[data-memory]");
  if (!rows.length && !drawing.chosen) return;
  const node = (drawing.chosen = drawing.addNode({ id, type, label: panel.querySelector("h2, h3").textContent }));
  for (const row of rows) {
    const other = { id: row.dataset.memory, type: "memory", label: row.querySelector("a").textContent, status: row.dataset.status };
    drawing.addEdge(node, drawing.addNode(other, "x" in node ? node : drawing.view), "tie");
  }
  drawing.layOut();
  drawing.fit([node, ...node.near]);
}

function seek(label) {
  const drawn = all().find((node) => node.type === "entity" && node.label.toLowerCase() === label.toLowerCase());
  choose(drawn ?? { id: `entity:${label.toLowerCase()}`, type: "entity", label });
}

// To the nearest node that lies in that direction.
function step(from, [dx, dy]) {
  const cost = ({ x, y }) => {
    const [along, across] = [(x - from.x) * dx + (y - from.y) * dy, (x - from.x) * dy + (y - from.y) * dx];
    return along > 0 ? along + 2 * Math.abs(across) : Infinity;
  };
  const next = all().reduce((best, node) => (cost(node) < cost(best) ? node : best), from);
  from.element.tabIndex = -1;
  next.element.tabIndex = 0;
  const [x, y] = drawing.place(next);
  if (x < 20 || y < 30 || x > svg.clientWidth - 20 || y > svg.clientHeight - 30) Object.assign(drawing.view, { x: next.x, y: next.y });
  drawing.paint();
  next.element.focus({ preventScroll: true });
}

function showAll() {
  drawing.chosen = null;
  drawing.fit();
}

if (svg) {
  draw(JSON.parse(svg.dataset.graph));
  svg.addEventListener("click", ({ target }) => nodeAt(target) && choose(nodeAt(target)));
  svg.addEventListener("keydown", (event) => {
    const node = nodeAt(event.target);
    if (node && event.key in STEPS) step(node, STEPS[event.key]);
    else if (node && ["Enter", " "].includes(event.key)) choose(node);
    else if (event.key === "Escape") showAll();
    else return;
    event.preventDefault();
  });
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => (+button.dataset.zoom ? drawing.zoom(+button.dataset.zoom) : showAll()));
  }
  document.getElementById("seek").addEventListener("submit", (event) => {
    event.preventDefault();
    seek(event.target.elements.entity.value.trim());
  });
  const start = new URLSearchParams(location.search);
  if (start.get("memory_id")) choose({ id: start.get("memory_id"), type: "memory" });
  else if (start.get("entity")) seek(start.get("entity"));
}
