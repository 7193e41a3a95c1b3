import { request } from "../api.js";
import { h } from "../dom.js";
import { empty, heading } from "../parts.js";
import { link, redraw } from "../place.js";
import { aspectsOf, badge, resultText } from "../quotes.js";
import { aspectName, languageName, subjectName } from "../words.js";

let results = [];
let isPaused = false;

export async function live() {
  if (!isPaused) ({ results } = await request("live"));
  const toggle = () => {
    isPaused = !isPaused;
    redraw();
  };
  const top = heading("Live", isPaused ? "Paused" : "The newest results, as they reach the results topic");
  top.append(h("button", { onclick: toggle }, isPaused ? "Resume" : "Pause"));
  return [top, results.length
    ? h("ol.feed", results.map(item))
    : h("div.card", empty("Waiting for results", "They appear here as soon as a worker scores a message."))];
}

function item(result) {
  const label = result.sentiment?.label ?? "unscored";
  const subject = result.subject ?? "";
  const aspects = aspectsOf(result);
  const time = result.created_at && new Date(result.created_at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return h(`li.card.${label}`, { "data-key": JSON.stringify([result.source, result.id]) },
    h("div",
      h("a", { href: link("subject", { subject }) }, h("strong", h("bdi", subjectName(subject)))),
      h("span.soft", `${languageName(result.language)} · `, h("bdi", result.source)),
      h("span.soft.optional", time)),
    h("div", resultText(result), h("p.row", badge(label), aspects.map((aspect) => badge(aspect.label, aspectName(aspect))))));
}
