import { request } from "../api.js";
import { h } from "../dom.js";
import { card, heading, select } from "../parts.js";
import { redraw } from "../place.js";
import { aspectsOf, badge, resultText } from "../quotes.js";
import { aspectName, capital, conceptName, languageName, percent, signed } from "../words.js";

const SAMPLES = [
  ["Portuguese", "O pequeno-almoço era delicioso e os funcionários muito simpáticos, mas o quarto não estava limpo."],
  ["Arabizi", "wallah khedma hayla, ya3tikom sa7a"],
  ["Arabic", "الخدمة سيئة بزاف وحتى واحد ما يجاوب"],
  ["French", "Livraison rapide, je suis très content."],
];
const LANGUAGES = [["", "Detect"], ...["pt", "ar-Latn", "ar", "fr"].map((tag) => [tag, languageName(tag)])];

// Not in the URL, where what was typed would reach histories and proxies' logs.
const form = { text: SAMPLES[0][1], language: "", targets: "", ontology: "" };
let last = { body: null, answer: null };
let isAsking = false;

function set(changes) {
  Object.assign(form, changes);
  redraw();
}

/** The page does not wait for this: the server loads its models on the first request, which can take a while. */
async function askIfChanged() {
  const targets = form.targets.split(/[,،]/).map((term) => term.trim()).filter(Boolean);
  const body = JSON.stringify({ text: form.text, language: form.language || null, ontology: form.ontology || null, targets });
  if (isAsking || body === last.body) return;
  isAsking = true;
  try {
    last = { body, answer: await request("analyze", { method: "POST", body, signal: null }) };
  } catch (error) {
    // With no answer at all, the next refresh asks again.
    if (!error.status) return;
    last = { body, answer: { error: error.message } };
  } finally {
    isAsking = false;
  }
  redraw();
}

export function tryIt({ ontologies }) {
  const hasText = form.text.trim() !== "";
  if (hasText) askIfChanged();
  const result = hasText && last.answer;
  const names = [["", "Default"], ...ontologies.map((name) => [name, capital(name)])];
  return [
    heading("Try it", "Any text, through the same analysis as the stream. Nothing here is stored."),
    h("section.card.try",
      h("textarea", { dir: "auto", "aria-label": "Text to analyse", oninput: ({ target }) => set({ text: target.value }) }, form.text),
      h("div.heading",
        h("p.row", h("span.soft", "Examples:"), SAMPLES.map(([name, text]) => h("button", { onclick: ({ target }) => {
          target.focus();
          set({ text, language: "" });
        } }, name))),
        h("p.filters",
          select("Language", LANGUAGES, form.language, (language) => set({ language })),
          select("Ontology", names, form.ontology, (ontology) => set({ ontology })),
          h("label.field", "Targets", h("input", { value: form.targets, placeholder: "a dish, a brand", oninput: ({ target }) => set({ targets: target.value }) }))))),
    result === null && h("p.empty", "Loading the models…"),
    result && (result.error ? h("p.notice.negative", { role: "alert" }, capital(result.error)) : resultCard(result)),
  ];
}

function resultCard(result) {
  const { sentiment } = result;
  const step = (title, ...value) => h("div", h("dt", title), h("dd", value));
  const aspects = aspectsOf(result);
  return h("div.answer", card("Result", null,
    h("dl.route", { "aria-live": "polite" },
      step("Language", languageName(result.language)),
      step("Script", new Intl.DisplayNames("en", { type: "script" }).of(result.script)),
      step("Pipeline", capital(result.pipeline)),
      step("Sentiment", badge(sentiment?.label ?? "unscored")),
      sentiment && [step("Score", signed(sentiment.score)), step("Confidence", percent(sentiment.confidence))]),
    resultText(result),
    !sentiment && h("p.soft", "There is no model for this language, so no sentiment is guessed."),
    aspects.length > 0 && h("table",
      h("thead", h("tr", h("th", "Concept"), h("th", "Label"), h("th", "Evidence"), h("th.number.optional", "Score"))),
      h("tbody", aspects.map(aspectRow))),
    h("details", h("summary.soft", "As JSON"), h("pre", JSON.stringify(result, null, 2)))));
}

function aspectRow(aspect) {
  const evidence = aspect.mentions.map(({ text, opinions }) =>
    [text, opinions.map((opinion) => `${opinion.negated ? "(not) " : ""}${opinion.text}`).join(", ")].filter(Boolean).join(": "));
  return h("tr",
    h("th", { scope: "row" }, aspect.path?.map(conceptName).join(" › ") ?? aspectName(aspect)),
    h("td", badge(aspect.label)),
    h("td", h("bdi", evidence.join("; "))),
    h("td.number.optional", signed(aspect.score)));
}
