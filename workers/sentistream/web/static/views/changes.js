import { ask } from "../api.js";
import { changeChart } from "../charts.js";
import { h } from "../dom.js";
import { empty, heading, tabs } from "../parts.js";
import { here, link, param, pick } from "../place.js";
import { badge, quote } from "../quotes.js";
import { aspectName, date, number, percent, plural, subjectName } from "../words.js";

const PAGE = 8;
const WINDOWS = [["7", "7 days"], ["1", "1 day"], ["14", "14 days"], ["28", "28 days"]];
// A broader alarm is put down to a narrower one that accounts for this much of its extra complaints.
const EXPLAINED = 0.6;

const extra = ({ recent, baseline }) => recent.negative - recent.messages * baseline.share;
const depth = ({ path, target }) => (target ? 1 : path.length);
const address = ({ subject, concept, target }) => link("subject", { subject, concept, target, since: null });
const rise = ({ baseline, recent }) => h("span.rise", `${percent(baseline.share)} → `, h("b", percent(recent.share)));

/** For each subject, the narrowest change that explains most of its trouble, and then its other changes. */
export function bySubject(changes) {
  return [...new Set(changes.map(({ subject }) => subject))].map((subject) => {
    const own = changes.filter((change) => change.subject === subject);
    const largest = Math.max(...own.map(extra));
    const [lead] = own.filter((change) => extra(change) >= largest * EXPLAINED).sort((a, b) => depth(b) - depth(a));
    return [lead, ...own.filter((change) => change !== lead)];
  });
}

/** The short form, for other views. */
export const alerts = (changes, isOneSubject = false) => changes.length > 0 && h("section.alerts", { "aria-label": "What changed" },
  changes.slice(0, 3).map((change) => h("a.card.alert", { href: address(change) },
    h("span", isOneSubject
      ? [h("strong", aspectName(change)), h("span.soft", `Worse since ${date(change.since)}`)]
      : [h("strong", h("bdi", subjectName(change.subject))), h("span.soft", `${aspectName(change)}, worse since ${date(change.since)}`)]),
    h("span", rise(change), h("span.soft", "negative")))));

export async function changes(context) {
  const found = await ask("changes", { since: null, ...pick("window") });
  const limit = Number(param("limit")) || PAGE;
  const groups = bySubject(found.changes);
  const days = ({ since, until }) => (since === until ? date(since) : `${date(since)} to ${date(until)}`);
  return [
    heading("What changed", "Negative shares that have risen by more than chance would explain", context, ["until"]),
    h("div.row", tabs("window", "Recent days", WINDOWS),
      h("span.soft", `${days(found.recent)}, against ${days(found.baseline)}. ${plural(found.tested, "topic")} had enough messages to test.`)),
    await Promise.all(groups.slice(0, limit).map((group) => changeCard(group, found))),
    groups.length > limit && h("p", h("a.button", { href: here({ limit: limit + PAGE }) }, "Show more")),
    found.total > found.changes.length && h("p.soft", `These are the surest ${found.changes.length} of ${number(found.total)} rises.`),
    !groups.length && h("div.card", found.tested
      ? empty("Nothing has got significantly worse", "No subject, concept or target is drawing more complaints than its own past would suggest.")
      : empty("Too few messages to tell", "A subject needs 10 recent messages and 20 earlier ones. Try a longer window.")),
  ];
}

async function changeCard([change, ...others], found) {
  const { subject, concept, target, recent, baseline } = change;
  const { examples } = await ask("evidence", { subject, concept, target, label: "negative", since: change.since });
  const different = examples.filter(({ text }, place) => examples.findIndex((one) => one.text === text) === place);
  const chance = change.p_value < 1e-6 ? "p < 0.000001" : `p = ${change.p_value.toPrecision(1)}`;
  return h("article.card.change", { "data-key": subject },
    h("div.columns",
      h("div.stack",
        h("div",
          h("h2", h("a", { href: address(change) }, h("bdi", subjectName(subject)), ` › ${aspectName(change)}`)),
          h("p", rise(change), " negative, rising since ", h("strong", date(change.since))),
          h("p.soft", `${number(recent.negative)} of ${number(recent.messages)} recent messages, against `,
            `${number(baseline.negative)} of ${number(baseline.messages)} before (${chance})`)),
        changeChart(change, found.baseline.since),
        others.length > 0 && h("p.row", h("span.soft", "Also up:"), others.map((other) =>
          h("a", { href: address(other) },
            badge("negative", `${aspectName(other)} ${percent(other.baseline.share)} → ${percent(other.recent.share)}`))))),
      h("ul.stack", { "aria-label": "Recent complaints", style: "gap: .6rem" }, different.slice(0, 3).map(quote))));
}
