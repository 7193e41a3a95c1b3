import { ask } from "../api.js";
import { diverging } from "../charts.js";
import { h } from "../dom.js";
import { card, childrenOf, empty, heading, mixCard, nothingMatches, shareCard, shareTiles, tabs, tile, volumeCard } from "../parts.js";
import { FILTERS, here, link, param, pick } from "../place.js";
import { quote, sign } from "../quotes.js";
import { aspectName, capital, conceptName, number, plural, short, signed, subjectName } from "../words.js";
import { alerts, bySubject } from "./changes.js";

const MAX_BARS = 30;
const QUOTES = 12;
const LABEL_TABS = [[null, "All"], ...["negative", "positive", "mixed", "neutral"].map((label) => [label, capital(label)])];

const focus = ({ concept = null, target = null }) => here({ concept, target, label: null });

export async function subject(context) {
  const asked = { subject: param("subject") ?? "", ...pick("concept", "target") };
  const [report, evidence, changed] = await Promise.all([
    ask("subject", asked),
    ask("evidence", { ...asked, ...pick("label") }),
    ask("changes", { subject: asked.subject }),
  ]);
  const isWhole = !asked.concept && !asked.target;
  const name = h("bdi", subjectName(asked.subject));
  const top = heading(isWhole ? name : [name, `: ${aspectName(asked)}`], breadcrumbs(asked, report), context);
  if (!report.messages) {
    return [top, FILTERS.some(param) ? nothingMatches() : h("div.card", empty("No messages about this", "Nobody has written about it, or what they wrote was erased."))];
  }
  const bars = [conceptsCard(report, asked), isWhole && barsCard("Targets", Object.values(report.targets), {})].filter(Boolean);
  const words = wordsCard(evidence.words);
  const mixes = [mixCard("language", report.languages, report.messages), mixCard("source", report.sources, report.messages)];
  const isTall = childrenOf(report.concepts, asked.concept).length > 7;
  return [
    top,
    h("dl.tiles",
      tile("Messages", number(report.messages), h("a", { href: link("compare", { subject: asked.subject }) }, "Compare with others")),
      shareTiles(report),
      tile("Mean score", signed(report.score), "from −1 to +1"),
      isWhole && report.rating.messages > 0 && tile("Mean rating", report.rating.mean.toFixed(1), plural(report.rating.messages, "rating"))),
    isWhole && alerts(bySubject(changed.changes).flat(), true),
    h("div.columns",
      h("div.stack.stretch", bars, !isTall && (words || mixes.shift())),
      h("div.stack.stretch", volumeCard(report.days), isTall ? words : bars.length > 0 && shareCard(report.days))),
    examplesCard(evidence.examples, isWhole),
    h("div.sides", mixes),
  ];
}

function breadcrumbs({ subject, concept, target }, { concepts }) {
  const path = Object.values(concepts).find((one) => one.concept === concept)?.path ?? [concept].filter(Boolean);
  const steps = [
    [link("overview"), "Overview"],
    [focus({}), h("bdi", subjectName(subject))],
    ...path.map((id) => [focus({ concept: id }), conceptName(id)]),
    ...(target ? [[focus({ target }), aspectName({ target })]] : []),
  ];
  return h("nav.crumbs", { "aria-label": "Breadcrumbs" }, steps.map(([href, text], place) =>
    (place < steps.length - 1 ? h("a", { href }, text) : h("span", { "aria-current": "page" }, text))));
}

function conceptsCard({ concepts }, { concept, target }) {
  if (target) return false;
  return barsCard(concept ? `Within ${conceptName(concept)}` : "Concepts", childrenOf(concepts, concept), concepts);
}

function barsCard(title, tallies, concepts) {
  if (!tallies.length) return false;
  const shown = tallies.toSorted((a, b) => b.messages - a.messages).slice(0, MAX_BARS)
    .sort((a, b) => b.sentiment.negative - a.sentiment.negative);
  const largest = Math.max(...shown.flatMap(({ sentiment }) => [sentiment.negative, sentiment.positive]));
  const row = (tally) => h("li", { "data-key": tally.concept ?? tally.target }, h("a", { href: focus(tally) },
    h("span", aspectName(tally), tally.concept && childrenOf(concepts, tally.concept).length > 0
      && h("span.more", { title: "Has sub-concepts", "aria-hidden": "true" }, "›")),
    diverging(tally, largest),
    h("span", short(tally.messages), h("span.unseen", " messages"))));
  const titles = h("li.titles", { "aria-hidden": "true" }, h("div",
    h("span"), h("span.diverging", h("span.negative", "Negative"), h("span.positive", "Positive")), h("span", "All")));
  const note = tallies.length > MAX_BARS ? `The ${MAX_BARS} most mentioned of ${number(tallies.length)}` : "Most complaints first";
  return card(title, h("span.soft", note), h("ul.bars", titles, shown.map(row)));
}

function wordsCard(words) {
  const chips = ({ word, negated, label, mentions }) =>
    h(`li.chip.${label}`, negated && h("small", "(not)"), h("bdi", word), h("small", number(mentions)));
  const groups = [["negative", "Complaints"], ["positive", "Praise"]]
    .map(([label, title]) => [label, title, words.filter((word) => word.label === label)])
    .filter(([, , found]) => found.length);
  return groups.length > 0 && card("Commonest opinion words", null, groups.map(([label, title, found]) =>
    [h(`h3.toned.${label}`, sign(label), ` ${title}`), h("ul.row", found.map(chips))]));
}

function examplesCard(examples, isWhole) {
  const isFiltered = FILTERS.some(param);
  return card(isWhole ? "Recent messages" : "Recent sentences", tabs("label", "Label", LABEL_TABS), examples.length
    ? h("ul.quotes", examples.slice(0, QUOTES).map(quote))
    : empty("None to show", isFiltered && ["Only the newest few are kept here; ", h("code", "sentistream kb export"), " has them all."]));
}
