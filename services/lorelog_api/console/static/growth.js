// The number of memories over time.

const DAY = 86400;
const box = document.getElementById("growth");
const seconds = (day) => Date.parse(day) / 1000;
const colour = (name) => () => getComputedStyle(box).getPropertyValue(name);
const written = (at, parts) => new Date(at * 1000).toLocaleDateString("en-GB", { timeZone: "UTC", ...parts });

// From a week ago at least, until today. A day that added nothing keeps the total of the day before.
function series() {
  const points = new Map();
  const today = seconds(box.dataset.today);
  let total = 0;
  for (const [day, reached] of JSON.parse(box.dataset.totals)) {
    if (!points.size && seconds(day) > today - 6 * DAY) points.set(today - 7 * DAY, 0);
    points.set(seconds(day) - DAY, total).set(seconds(day), (total = reached));
  }
  if (today > [...points.keys()].at(-1)) points.set(today, total);
  return [[...points.keys()], [...points.values()]];
}

function draw() {
  const data = series();
  const years = data[0].at(-1) - data[0][0] > 400 * DAY;
  const axis = { stroke: colour("--quiet"), font: '12px "Instrument Sans", sans-serif', ticks: { show: false } };
  const size = () => ({ width: box.clientWidth, height: box.clientHeight });
  const options = {
    ...size(),
    padding: [10, 0, 0, 20],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    tzDate: (at) => uPlot.tzDate(new Date(at * 1000), "Etc/UTC"),
    scales: { y: { range: (_, least, most) => [0, Math.max(4, most * 1.05)] } },
    axes: [
      { ...axis, size: 26, space: 80, grid: { show: false }, incrs: [1, 2, 7, 14, 30, 60, 90, 180, 365, 3650, 36500].map((days) => days * DAY),
        values: (_, ticks) => ticks.map((at) => written(at, { month: "short", [years ? "year" : "day"]: "numeric" })) },
      { ...axis, side: 1, size: 42, space: 36, grid: { stroke: colour("--line"), width: 1 },
        values: (_, ticks) => ticks.map((count) => Number.isInteger(count) ? count.toLocaleString("en", { notation: "compact" }) : "") },
    ],
    series: [{}, { stroke: colour("--accent"), fill: () => `${colour("--accent")()}22`, width: 2, points: { show: false } }],
    hooks: {
      setCursor: [({ cursor: { idx } }) => {
        document.getElementById("growth-reading").textContent =
          idx == null ? "" : `${data[1][idx].toLocaleString("en")} on ${written(data[0][idx], { dateStyle: "medium" })}`;
      }],
    },
  };
  const chart = new uPlot(options, data, box);
  new ResizeObserver(() => chart.setSize(size())).observe(box);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => chart.redraw());
}

if (box) document.fonts.ready.then(draw);
