import { h } from "./dom.js";
import { LABELS, addDays, capital, date, number, percent, plural, scored, share, short } from "./words.js";

const fill = (label, style) => h(`i.fill.${label}`, { style });
const described = ({ sentiment }, separator) =>
  LABELS.filter((label) => sentiment[label]).map((label) => `${number(sentiment[label])} ${label}`).join(separator);

export const legend = (labels) =>
  h("ul.legend", labels.map((label) => h("li", fill(label), capital(label))));

/** One bar, divided by label. */
export function split(tally, style) {
  const parts = LABELS.filter((label) => tally.sentiment[label]);
  const text = described(tally, ", ");
  return h("span.split", { role: "img", "aria-label": text, title: text, style },
    parts.map((label) => fill(label, `flex-grow: ${tally.sentiment[label]}`)));
}

/** Negative to the left of a line and positive to the right, where `largest` fills a side. */
export function diverging(tally, largest, format = short) {
  const side = (label) => h(`span.${label}`,
    fill(label, `--share: ${tally.sentiment[label] / (largest || 1)}`),
    tally.sentiment[label] > 0 && h("b", format(tally.sentiment[label]), h("span.unseen", ` ${label} `)));
  return h("span.diverging", { title: described(tally, ", ") }, side("negative"), side("positive"));
}

function roundTop(largest) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(largest, 2) / 2));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((step) => step * magnitude).filter(Number.isInteger);
  return 2 * steps.find((step) => 2 * step >= largest);
}

function moveFocus(event) {
  const column = event.target;
  const next = { ArrowLeft: column.previousElementSibling, ArrowRight: column.nextElementSibling }[event.key];
  if (!next?.matches(".column")) return;
  event.preventDefault();
  next.focus();
}

/** Columns have a `name`, a `tip`, and perhaps `bars` and a `class`. A chart is one tab stop; arrows move within it. */
function chart(title, columns, ticks, { drawing, isShort } = {}) {
  const last = columns.length - 1;
  const named = [...new Set([0, 1, 2, 3, 4].map((step) => Math.round((step * last) / 4)))];
  const axisLabel = (place) => {
    const edge = last > 12 && { 0: "start", [last]: "end" }[place];
    const offset = { start: 0, end: 1 }[edge] ?? 0.5;
    return h("span", { class: edge, style: `left: ${((place + offset) / columns.length) * 100}%` }, columns[place].name);
  };
  return h("figure.chart", { class: isShort && "short", "aria-label": title },
    h("div.plot", { onkeydown: moveFocus },
      ticks.map((text, step) =>
        h("div.gridline", { "aria-hidden": "true", style: `bottom: ${(step / (ticks.length - 1)) * 100}%` }, h("span", text))),
      drawing,
      columns.map((column, place) => h("div.column",
        {
          class: `column ${place > last / 2 ? "late" : ""} ${column.class ?? ""}`,
          role: "img",
          tabindex: place === last ? 0 : -1,
          "aria-label": `${column.name}: ${column.tip}`,
        },
        column.bars,
        h("span.tip", `${column.name}\n${column.tip}`)))),
    h("div.axis", { "aria-hidden": "true" }, named.map(axisLabel)));
}

/** Columns have `parts`, each a label and a count. One that dwarfs the rest is drawn broken, with its total beside it. */
function stackedChart(title, columns, options) {
  const totalOf = ({ parts }) => parts.reduce((sum, [, count]) => sum + count, 0);
  const [first, second, ...rest] = columns.map(totalOf).filter(Boolean).sort((a, b) => b - a);
  const top = roundTop(rest.length > 10 && first > 2 * second ? 1.25 * second : first);
  const bars = (column) => [
    column.parts.filter(([, count]) => count)
      .map(([label, count]) => fill(label, `height: ${(count / Math.max(top, totalOf(column))) * 100}%`)),
    totalOf(column) > top && h("span.cut", h("span", short(totalOf(column)))),
  ];
  return chart(title, columns.map((column) => ({ ...column, bars: bars(column) })), [0, top / 2, top].map(short), options);
}

export const volumeChart = (periods) => stackedChart("Messages over time", periods.map((period) => ({
  name: period.name,
  tip: [plural(period.messages, "message"), described(period, "\n")].join("\n").trim(),
  parts: LABELS.map((label) => [label, period.sentiment[label]]),
})));

export function shareChart(periods, options) {
  const drawn = periods.map((period, place) => ({ period, x: place + 0.5 })).filter(({ period }) => scored(period));
  const line = (label) => {
    const points = drawn.map(({ period, x }) => `${x} ${(100 - share(period, label) * 100).toFixed(1)}`);
    return h(`path.${label}`, { d: `M${points[0]}L${points.join("L")}` });
  };
  const drawing = drawn.length > 0 && h("svg",
    { viewBox: `0 0 ${periods.length} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    line("positive"), line("negative"));
  const columns = periods.map((period) => ({
    name: period.name,
    tip: `${percent(share(period, "positive"))} positive\n${percent(share(period, "negative"))} negative\nof ${number(scored(period))}`,
  }));
  return chart("Positive and negative shares over time", columns, [0, 0.5, 1].map(percent), { drawing, ...options });
}

/** Negative messages each day, among the rest, with the day that the rise began marked. */
export function changeChart({ daily, since }, firstDay) {
  const columns = daily.messages.map((messages, place) => {
    const day = addDays(firstDay, place);
    const negative = daily.negative[place];
    return {
      name: date(day),
      class: (day === since && "onset") || (day < since && "faded") || "",
      tip: `${number(negative)} negative of ${number(messages)}`,
      parts: [["negative", negative], ["neutral", messages - negative]],
    };
  });
  const shown = columns.slice(daily.messages.findIndex(Boolean));
  return stackedChart("Negative messages each day", shown, { isShort: true });
}
