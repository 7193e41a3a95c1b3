// Pieces that several views share.

import { legend, shareChart, split, volumeChart } from "./charts.js";
import { h } from "./dom.js";
import { periodsOf, smoothed } from "./periods.js";
import { FILTERS, go, here, param } from "./place.js";
import { sign } from "./quotes.js";
import { LABELS, addDays, capital, languageName, number, percent, plural, share } from "./words.js";

const MIX_ROWS = 6;

export const card = (title, aside, ...body) =>
  h("section.card", { "data-key": title }, h("header", h("h2", title), aside), body);

export const empty = (title, ...advice) => h("p.empty", h("strong", title), h("span", advice));

export function nothingMatches() {
  const cleared = here(Object.fromEntries(FILTERS.map((name) => [name, null])));
  return h("div.card", FILTERS.some(param)
    ? empty("No messages match these filters", h("a", { href: cleared }, "Clear the filters"))
    : empty("No messages yet", "Send some with ", h("code", "sentistream publish FILE"), " while a worker is running."));
}

/** Links that choose one value of a parameter. `options` are [value, text]; the first is the default. */
export function tabs(name, title, options) {
  const chosen = param(name) ?? options[0][0];
  return h("nav.tabs", { "aria-label": title }, options.map(([value, text]) =>
    h("a", { href: here({ [name]: value }), "aria-current": value === chosen && "true" }, text)));
}

export const select = (title, options, chosen, choose) => h("label.field", title,
  h("select", { onchange: (event) => choose(event.target.value) },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text))));

function filters({ status, everything }, dates) {
  const choice = (name, names, nameOf) => {
    const chosen = param(name) ?? "";
    const values = [...new Set([...Object.keys(names), chosen])].filter(Boolean);
    const options = [["", "All"], ...values.map((value) => [value, nameOf(value)])];
    return select(capital(name), options, chosen, (value) => go(here({ [name]: value || null })));
  };
  const presets = [["", "All time"], ...[7, 30, 90].map((days) => [addDays(status.today, 1 - days), `Last ${days} days`])];
  const period = param("until") ? "custom" : (param("since") ?? "");
  if (!presets.some(([value]) => value === period)) presets.push([period, "Custom"]);
  const dateField = (name, title) => h("label.field.date", title, h("input", {
    type: "date",
    value: param(name),
    max: "9999-12-31",
    // While a year is being typed, the field passes through 0002, 0020 and 0202.
    onchange: ({ target }) => target.value.startsWith("0") || go(here({ [name]: target.value || null })),
  }));
  return h("div.filters", { role: "group", "aria-label": "Filters" },
    dates.includes("since") && select("Period", presets, period, (since) => go(here({ since: since || null, until: null }))),
    dates.includes("since") && dateField("since", "From"),
    dateField("until", dates.includes("since") ? "To" : "As of"),
    choice("source", everything.sources, String),
    choice("language", everything.languages, languageName));
}

/** With a context, it has the filters too. */
export const heading = (title, note, context, dates = ["since", "until"]) =>
  h("div.heading", h("div", h("h1", title), h("div.soft", note)), context && filters(context, dates));

export const tile = (title, figure, note, label) =>
  h("div.card", { class: label }, h("dt", title), h("dd.figure", figure), h("dd.soft", note));

export const shareTiles = (tally) => ["positive", "negative"].map((label) =>
  tile([sign(label), ` ${capital(label)}`], percent(share(tally, label)), plural(tally.sentiment[label], "message"), label));

export function volumeCard(days) {
  const { unit, periods, omitted } = periodsOf(days);
  const labels = LABELS.filter((label) => periods.some((period) => period.sentiment[label]));
  return card(`Messages by ${unit}`, legend(labels), volumeChart(periods),
    omitted > 0 && h("p.soft", `Not drawn: ${plural(omitted, "message")} dated far from the rest.`));
}

export function shareCard(days) {
  const { unit, periods, isSmoothed } = smoothed(periodsOf(days));
  return card(isSmoothed ? "Sentiment, 7-day average" : `Sentiment by ${unit}`, legend(["negative", "positive"]), shareChart(periods));
}

/** Each language's or source's part of the whole. Choosing one filters by it. */
export function mixCard(filter, tallies, total) {
  const rows = Object.entries(tallies).sort((a, b) => b[1].messages - a[1].messages);
  const row = ([name, tally]) => h("li", h("a", { href: here({ [filter]: param(filter) === name ? null : name }) },
    h("span", h("bdi", filter === "language" ? languageName(name) : name)),
    h("span.soft", `${number(tally.messages)} · ${percent(tally.messages / total)}`),
    h("span.track", split(tally, `width: ${(tally.messages / rows[0][1].messages) * 100}%`))));
  return card(`${capital(filter)}s`, rows.length > MIX_ROWS && h("span.soft", `${MIX_ROWS} of ${number(rows.length)}`),
    h("ul.mix", rows.slice(0, MIX_ROWS).map(row)));
}

/** The concepts directly below `parent`, or at the top if it is null. */
export const childrenOf = (concepts, parent) =>
  Object.values(concepts).filter(({ path }) => (path.at(-2) ?? null) === parent);
