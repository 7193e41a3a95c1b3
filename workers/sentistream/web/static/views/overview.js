import { ask } from "../api.js";
import { split } from "../charts.js";
import { h } from "../dom.js";
import { card, empty, heading, mixCard, nothingMatches, shareCard, shareTiles, tabs, tile, volumeCard } from "../parts.js";
import { go, here, link, param, params, pick } from "../place.js";
import { number, percent, plural, share, signed, subjectName } from "../words.js";
import { alerts, bySubject } from "./changes.js";
import { MAX_COMPARED } from "./compare.js";

const PAGE = 12;
const ORDERS = [["negative", "Most negative"], ["positive", "Most positive"], ["messages", "Most messages"]];

export async function overview(context) {
  const limit = Number(param("limit")) || PAGE;
  const [totals, ranking, changed] = await Promise.all([
    ask("overview"),
    ask("subjects", { order: param("order") ?? ORDERS[0][0], limit, ...pick("search") }),
    ask("changes"),
  ]);
  const top = heading("Overview", "What people are saying, across every subject", context);
  const { input_lag: input, knowledge_lag: knowledge, dead_letters: deadLetters } = context.status;
  const tiles = h("dl.tiles",
    tile("Messages", number(totals.messages), param("search") ? "" : `across ${plural(ranking.total, "subject")}`),
    shareTiles(totals),
    tile("Lag", number(input === null ? null : input + knowledge), `${number(input)} to score, ${number(knowledge)} to count`),
    tile("Dead letters", number(deadLetters), deadLetters ? h("code", "dead-letters list") : "unusable records"));
  if (!totals.messages) return [top, tiles, nothingMatches()];
  return [
    top,
    tiles,
    alerts(bySubject(changed.changes).map(([lead]) => lead)),
    h("div.columns", volumeCard(totals.days), shareCard(totals.days)),
    subjectsCard(ranking, limit),
    h("div.sides", mixCard("language", totals.languages, totals.messages), mixCard("source", totals.sources, totals.messages)),
  ];
}

function subjectsCard({ subjects, total }, limit) {
  const picked = params("pick");
  const search = h("input", {
    type: "search",
    placeholder: "Find a subject",
    "aria-label": "Find a subject",
    value: param("search"),
    oninput: (event) => go(here({ search: event.target.value || null }), { replace: true }),
  });
  const table = h("table.ranking",
    h("thead", h("tr",
      h("th", h("span.unseen", "Compare")), h("th", "Subject"), h("th.number", "Messages"), h("th.spread", "Sentiment"),
      h("th.number", "Negative"), h("th.number.optional", "Positive"), h("th.number.optional", "Score"))),
    h("tbody", subjects.map((tally) => subjectRow(tally, picked))));
  return card("Subjects", h("div.row", search, tabs("order", "Order", ORDERS)),
    subjects.length ? table : empty("No subject has that name"),
    h("div.row",
      picked.length > 1
        ? h("a.button.primary", { href: link("compare", { subject: picked }) }, `Compare ${picked.length} subjects`)
        : h("span.soft", "Tick two or more to compare them."),
      total > limit && h("a.button", { href: here({ limit: Math.min(limit * 4, 10000) }) }, `Show more of ${number(total)}`)));
}

function subjectRow(tally, picked) {
  const { subject } = tally;
  const isPicked = picked.includes(subject);
  const tick = h("input", {
    type: "checkbox",
    checked: isPicked,
    disabled: !isPicked && picked.length >= MAX_COMPARED,
    "aria-label": `Compare ${subjectName(subject)}`,
    onchange: ({ target }) => {
      const others = params("pick").filter((one) => one !== subject);
      go(here({ pick: target.checked ? [...others, subject] : others }), { replace: true });
    },
  });
  return h("tr", { "data-key": subject },
    h("td", tick),
    h("th", { scope: "row" }, h("a", { href: link("subject", { subject }) }, h("bdi", subjectName(subject)))),
    h("td.number", number(tally.messages)),
    h("td", split(tally)),
    h("td.number", percent(share(tally, "negative"))),
    h("td.number.optional", percent(share(tally, "positive"))),
    h("td.number.optional", signed(tally.score)));
}
