// Numbers, dates and names as people read them.

export const LABELS = ["negative", "mixed", "neutral", "positive", "unscored"];
export const SIGNS = { positive: "▲", negative: "▼", neutral: "●", mixed: "◆", unscored: "○" };
export const DAY_MS = 86400000;

const LOCALE = "en-GB";
const compact = new Intl.NumberFormat("en", { notation: "compact" });
const conceptLabels = new Map();

export const number = (value) => (value === null || value === undefined ? "–" : value.toLocaleString(LOCALE));
export const short = (value) => compact.format(value);
export function percent(share) {
  if (!Number.isFinite(share)) return "–";
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

export const signed = (score) => (score === null ? "–" : `${score < 0 ? "−" : "+"}${Math.abs(score).toFixed(2)}`);
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const scored = (tally) => tally.messages - tally.sentiment.unscored;
export const share = (tally, label) => tally.sentiment[label] / scored(tally);

export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export function date(day, parts = { day: "numeric", month: "short" }) {
  const moment = new Date(day);
  const isOld = Math.abs(Date.now() - moment) > 300 * DAY_MS;
  return moment.toLocaleDateString(LOCALE, { timeZone: "UTC", ...(isOld && { year: "numeric" }), ...parts }).replaceAll(" ", "\u00a0");
}

export const subjectName = (subject) => subject || "(no subject)";

export function languageName(tag) {
  if (tag === "ar-Latn") return "Arabizi";
  if (tag === "und") return "Other or unknown";
  try {
    return new Intl.DisplayNames(LOCALE, { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}

export function learnConcepts({ ontologies, default: preferred }) {
  for (const concepts of [...Object.values(ontologies), ontologies[preferred]]) {
    for (const [id, { labels }] of Object.entries(concepts)) conceptLabels.set(id, labels.en ?? labels.pt);
  }
}

export const conceptName = (id) => conceptLabels.get(id) ?? capital(id.replaceAll("_", " "));

/** For anything with a `concept` or a `target`. The isolates keep a right-to-left target from moving its quotes. */
export function aspectName({ concept, target }) {
  if (target) return `“\u2068${target}\u2069”`;
  return concept ? conceptName(concept) : "All messages";
}
