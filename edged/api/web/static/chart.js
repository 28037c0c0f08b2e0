// Draws a device's last day. Hatching marks what the box has no record of.

import { request } from "./box.js";
import { $, h } from "./dom.js";

const HEIGHT = 40;
const MARGIN = 3;

const holder = $("#editor-day");
let latest;

export async function showLastDay(device) {
  holder.replaceChildren();
  const asking = (latest = request("GET", `day?device=${encodeURIComponent(device.id)}`));
  const drawn = await asking
    .then(async (response) => draw(await response.json()))
    .catch((fault) => [h("p.quiet", {}, fault.message)]);
  if (asking === latest) holder.replaceChildren(...drawn); // Another tile may have been chosen.
}

function draw({ columns, ticks, charts }) {
  if (!charts.length) return [];
  const share = (column) => `${(column * 100) / columns}%`;
  const band = (kind) => ([from, to]) =>
    h(`span.${kind}`, { style: { left: share(from), width: share(to - from) } });
  const figure = (chart) =>
    h(
      "figure",
      {},
      h("figcaption", {}, h("b", {}, chart.label), " ", chart.summary),
      h(
        "div.plot",
        { "aria-hidden": "true" },
        ticks.map(([column]) => h("span.tick", { style: { left: share(column) } })),
        chart.gaps.map(band("gap")),
        chart.bands?.map(band("band")),
        chart.ranges && line(chart.ranges),
      ),
    );
  const labels = ticks.map(([column, text]) => h("span", { style: { left: share(column) } }, text));
  const hasGaps = charts.some((chart) => chart.gaps.length);
  return [
    h("h3", {}, "The last 24 hours", hasGaps && h("small", {}, "Hatched: no record")),
    ...charts.map(figure),
    h("div.hours", { "aria-hidden": "true" }, labels),
  ];
}

/** Through each column's lowest and highest value, the nearer one first, and broken at gaps. */
function line(ranges) {
  const y = (height) => (HEIGHT - MARGIN - height * (HEIGHT - 2 * MARGIN)).toFixed(1);
  let last = null;
  const steps = ranges.map((range, column) => {
    const start = last === null ? "M" : "L";
    if (!range) {
      last = null;
      return "";
    }
    const [near, far] = last > (range[0] + range[1]) / 2 ? [range[1], range[0]] : range;
    last = far;
    return `${start}${column} ${y(near)}L${column + 1} ${y(far)}`;
  });
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", `0 0 ${ranges.length} ${HEIGHT}`);
  svg.setAttribute("preserveAspectRatio", "none");
  path.setAttribute("d", steps.join(""));
  svg.append(path);
  return svg;
}
