// What people wrote, with the evidence marked.

import { h } from "./dom.js";
import { SIGNS, aspectName, capital, date, languageName } from "./words.js";

const FIELDS = { title: "Title", text: null, liked: "Liked", disliked: "Disliked" };

export const sign = (label) => h("span.sign", { "aria-hidden": "true" }, SIGNS[label]);
export const badge = (label, text) =>
  h(`span.badge.${label}`, sign(label), text ?? capital(label), text && h("span.unseen", `, ${label}`));

/** Spans are [start, end, class], in code points, which JavaScript's own string offsets are not. */
function marked(text, spans) {
  const letters = [...text];
  const parts = [];
  let at = 0;
  for (const [start, end, kind] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (end <= at || start >= letters.length) continue;
    const from = Math.max(start, at);
    parts.push(letters.slice(at, from).join(""), h("mark", { class: kind }, letters.slice(from, end).join("")));
    at = end;
  }
  return [...parts, letters.slice(at).join("")];
}

function written(text, language, spans = [], prefix = null) {
  // Arabic often opens with a Latin brand name or a mention, which would fool dir="auto".
  const dir = language === "ar" ? "rtl" : "auto";
  return h("p.written", { dir, lang: language }, prefix && h("bdi.soft", `${prefix}:\u00a0`), marked(text, spans));
}

const besideArabic = (original, transliteration) =>
  h("div.scripts", h("div", original), transliteration && written(transliteration, "ar"));

/** An example from the knowledge base. */
export function quote(example) {
  const { text, language, label, mention, opinions } = example;
  const spans = [
    ...(mention ? [[...mention, `mention ${label}`]] : []),
    ...opinions.map((span) => [...span, `opinion ${label}`]),
  ];
  const about = [date(example.day), example.source, !mention && languageName(language)].filter(Boolean);
  return h("li.quote",
    besideArabic(written(text, language, spans), example.transliteration),
    h("footer.row.soft", { title: `id ${example.id}` },
      badge(label, mention && aspectName(example)),
      h("span", about.map((part, place) => [place > 0 && " · ", h("bdi", part)]))));
}

export const aspectsOf = (result) => [...result.concepts, ...result.targets.filter((target) => target.label)];

/** Every field of a whole result. */
export function resultText(result) {
  const mentions = aspectsOf(result).flatMap((aspect) => aspect.mentions);
  const fields = Object.entries(FIELDS).filter(([field]) => result[field]).map(([field, name]) => {
    const spans = mentions.filter((mention) => mention.field === field).flatMap(({ start, end, label, opinions }) => [
      [start, end, `mention ${label}`],
      ...opinions.map((opinion) => [opinion.start, opinion.end, `opinion ${label}`]),
    ]);
    return written(result[field], result.language, spans, name);
  });
  return besideArabic(fields, result.transliteration);
}
