import { ask } from "../api.js";
import { diverging, shareChart, split } from "../charts.js";
import { h } from "../dom.js";
import { card, childrenOf, empty, heading, nothingMatches } from "../parts.js";
import { periodsOf, smoothed } from "../periods.js";
import { go, here, link, param, params, pick, redraw } from "../place.js";
import { badge } from "../quotes.js";
import { aspectName, conceptName, percent, plural, share, short, subjectName } from "../words.js";

export const MAX_COMPARED = 4;
const MAX_ROWS = 30;
let typed = "";

export async function compare(context) {
  const { subjects: suggested } = await ask("subjects", { limit: 20, search: typed });
  const chosen = params("subject").length ? params("subject") : await busiest();
  const names = [...new Set(chosen)].slice(0, MAX_COMPARED);
  const concept = param("concept");
  const reports = await Promise.all(names.map((subject) => ask("subject", { subject, ...pick("concept") })));
  const top = heading(concept ? `Compare: ${conceptName(concept)}` : "Compare",
    concept ? h("a", { href: here({ concept: null }) }, "‹ All concepts") : "Subjects side by side", context);
  if (!names.length) return [top, nothingMatches()];
  const frame = Object.assign({}, ...reports.map((report) => report.days));
  return [
    top,
    names.length < MAX_COMPARED && adder(names, suggested),
    h("div.sides", reports.map((report) => summary(report, names, frame))),
    conceptTable(reports, concept),
  ];
}

/** Until the visitor chooses: the busiest subject, and the next two that are written about in the same language. */
async function busiest() {
  const [language] = Object.keys((await ask("overview")).languages);
  return (await ask("subjects", { limit: 3, language })).subjects.map(({ subject }) => subject);
}

function adder(names, suggested) {
  const others = suggested.map(({ subject }) => subject).filter((subject) => !names.includes(subject));
  const add = async (event) => {
    event.preventDefault();
    const { subjects } = await ask("subjects", { limit: 20, search: typed });
    const matches = subjects.map(({ subject }) => subject).filter((subject) => !names.includes(subject));
    const subject = matches.includes(typed) ? typed : (matches[0] ?? typed);
    typed = "";
    event.target.reset();
    go(here({ subject: [...names, subject] }));
  };
  const remember = (event) => {
    typed = event.target.value;
    redraw();
  };
  return h("form.row", { onsubmit: add },
    h("input", { list: "subjects", placeholder: "Add a subject", "aria-label": "Add a subject", value: typed, required: true, oninput: remember }),
    h("datalist", { id: "subjects" }, others.map((subject) => h("option", { value: subject }))),
    h("button", "Add"));
}

function summary(report, names, frame) {
  const { subject } = report;
  const without = here({ subject: names.filter((name) => name !== subject) });
  return h("section.card", { "data-key": subject },
    h("header",
      h("h2", h("a", { href: link("subject", { subject, ...pick("concept") }) }, h("bdi", subjectName(subject)))),
      names.length > 1 && h("a.soft", { href: without, "aria-label": `Remove ${subjectName(subject)}` }, "Remove")),
    report.messages
      ? [
        h("p.row", ["negative", "positive"].map((label) => badge(label, percent(share(report, label)))),
          h("span.soft", `of ${plural(report.messages, "message")}`)),
        split(report),
        shareChart(smoothed(periodsOf(report.days, frame)).periods, { isShort: true }),
      ]
      : empty("No messages"));
}

function conceptTable(reports, parent) {
  const keyOf = ({ concept, target }) => JSON.stringify([concept, target]);
  const columns = reports.map(({ concepts, targets }) =>
    new Map([...childrenOf(concepts, parent), ...(parent ? [] : Object.values(targets))].map((one) => [keyOf(one), one])));
  const volume = (aspect) => columns.reduce((sum, column) => sum + (column.get(keyOf(aspect))?.messages ?? 0), 0);
  const aspects = [...new Map(columns.flatMap((column) => [...column])).values()].sort((a, b) => volume(b) - volume(a));
  if (!aspects.length) return false;
  const cell = (tally, { subject }) => h("td", tally
    ? h("a", { href: link("subject", { subject, concept: tally.concept, target: tally.target }) },
      diverging(tally, tally.messages, (count) => percent(count / tally.messages)),
      h("span.soft.optional", `of ${short(tally.messages)}`))
    : h("span.soft", "not mentioned"));
  const row = (aspect) => h("tr",
    h("th", { scope: "row" }, aspect.concept ? h("a", { href: here({ concept: aspect.concept }) }, aspectName(aspect)) : aspectName(aspect)),
    columns.map((column, place) => cell(column.get(keyOf(aspect)), reports[place])));
  return card("Concepts", h("span.soft", "Negative share to the left, positive to the right"),
    h("div.scrolls", h("table.comparison", { style: `--subjects: ${reports.length}` },
      h("thead", h("tr", h("th", h("span.unseen", "Concept")), reports.map(({ subject }) => h("th", h("bdi", subjectName(subject)))))),
      h("tbody", aspects.slice(0, MAX_ROWS).map(row)))));
}
