// Lays nodes out with d3-force, and draws them in an SVG that can be moved and zoomed.

const LABEL_LENGTH = 30;
const CHARACTER_WIDTH = 6.2;

function shape(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}

export class Drawing {
  nodes = new Map();
  edges = [];
  // The point at the middle of the picture, and how many units of the layout a pixel covers.
  view = { x: 0, y: 0, scale: 1 };

  constructor(svg) {
    this.svg = svg;
    this.lines = shape(svg, "g", {});
    this.dots = shape(svg, "g", {});
    new ResizeObserver(() => this.paint()).observe(svg);
    svg.addEventListener("pointerdown", (event) => (this.held = event));
    addEventListener("pointerup", () => (this.held = null));
    addEventListener("pointermove", (event) => this.held && this.drag(event));
  }

  addNode({ id, type, label, status = "active" }, beside) {
    if (this.nodes.has(id)) return this.nodes.get(id);
    const element = shape(this.dots, "g", { class: `node ${type} ${status}`, role: "button", tabindex: -1, "aria-label": label });
    const letters = [...label];
    const short = letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join("")}…` : label;
    shape(element, "circle", { class: "reach", r: 12 });
    const node = { id, type, label, short, element, dot: shape(element, "circle", {}), near: new Set() };
    shape(element, "text", { y: -13 }).textContent = short;
    if (beside) Object.assign(node, { x: beside.x + 30 * Math.cos(this.nodes.size), y: beside.y + 30 * Math.sin(this.nodes.size) });
    this.nodes.set(id, node);
    return node;
  }

  addEdge(source, target, type) {
    if (!source || !target || source === target || source.near.has(target)) return;
    source.near.add(target);
    target.near.add(source);
    this.edges.push({ source, target, element: shape(this.lines, "line", { class: type }) });
  }

  // All at once rather than animated. What was placed before stays put, so the eye keeps its place.
  layOut() {
    const nodes = [...this.nodes.values()];
    const aspect = (this.svg.clientWidth * 0.9) / this.svg.clientHeight;
    d3.forceSimulation(nodes)
      .force("ties", d3.forceLink(this.edges).distance(42))
      .force("apart", d3.forceManyBody().strength(-130))
      .force("room", d3.forceCollide(15))
      .force("x", d3.forceX().strength(0.09 / aspect))
      .force("y", d3.forceY().strength(0.09 * aspect))
      .stop()
      .tick(250);
    for (const node of nodes) Object.assign(node, { fx: node.x, fy: node.y });
  }

  fit(nodes = this.nodes.values()) {
    const all = [...nodes];
    const [xs, ys] = [all.map((node) => node.x), all.map((node) => node.y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const scale = Math.max(0.45, (right - left) / (this.svg.clientWidth * 0.86), (bottom - top) / (this.svg.clientHeight - 110));
    this.view = { x: (left + right) / 2, y: (top + bottom) / 2, scale };
    this.paint();
  }

  zoom(by) {
    this.view.scale = Math.min(20, Math.max(0.1, this.view.scale * by));
    this.paint();
  }

  drag(event) {
    this.view.x -= (event.clientX - this.held.clientX) * this.view.scale;
    this.view.y -= (event.clientY - this.held.clientY) * this.view.scale;
    this.held = event;
    this.paint();
  }

  // Where a node is, in pixels. Labels keep their size at any zoom.
  place({ x, y }) {
    return [(x - this.view.x) / this.view.scale + this.svg.clientWidth / 2, (y - this.view.y) / this.view.scale + this.svg.clientHeight / 2];
  }

  paint() {
    const places = new Map([...this.nodes.values()].map((node) => [node, this.place(node)]));
    const near = (node) => node === this.chosen || Boolean(this.chosen?.near.has(node));
    for (const { source, target, element } of this.edges) {
      [element.x1.baseVal.value, element.y1.baseVal.value] = places.get(source);
      [element.x2.baseVal.value, element.y2.baseVal.value] = places.get(target);
      element.classList.toggle("near", source === this.chosen || target === this.chosen);
    }
    // Labels go to the nodes that matter most, for as long as there is room.
    const worth = (node) => (node === this.chosen ? 1e6 : node.near.size + (node.type === "memory" ? 0 : 100));
    const named = [];
    for (const [node, [x, y]] of [...places].sort(([a], [b]) => worth(b) - worth(a))) {
      const half = (node.short.length * CHARACTER_WIDTH) / 2 + 4;
      const wanted = this.chosen ? near(node) : node.type !== "memory" || this.view.scale < 0.7;
      const fits = wanted && !named.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < 15);
      if (fits) named.push({ x, y, half });
      node.element.setAttribute("transform", `translate(${x} ${y})`);
      const radius = node.type === "memory" ? 5.5 : Math.min(10, 3.5 + 1.4 * Math.sqrt(node.near.size));
      node.dot.setAttribute("r", this.view.scale > 1.8 ? radius * 0.7 : radius);
      for (const [name, on] of Object.entries({ named: fits, near: near(node), chosen: node === this.chosen })) node.element.classList.toggle(name, on);
    }
    this.svg.classList.toggle("narrowed", Boolean(this.chosen));
  }
}
