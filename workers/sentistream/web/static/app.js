// Draws the view that the URL names, and keeps it up to date.

import { request } from "./api.js";
import { h, patch } from "./dom.js";
import { empty } from "./parts.js";
import { go, link, param } from "./place.js";
import { changes } from "./views/changes.js";
import { compare } from "./views/compare.js";
import { live } from "./views/live.js";
import { overview } from "./views/overview.js";
import { subject } from "./views/subject.js";
import { tryIt } from "./views/try.js";
import { capital, learnConcepts, plural } from "./words.js";

const VIEWS = [
  { name: "overview", title: "Overview", draw: overview, needsRedis: true },
  { name: "changes", title: "What changed", draw: changes, needsRedis: true },
  { name: "compare", title: "Compare", draw: compare, needsRedis: true },
  { name: "live", title: "Live", draw: live, everyMs: 1000 },
  { name: "try", title: "Try it", draw: tryIt },
  { name: "subject", draw: subject, needsRedis: true },
];
const STATES = {
  live: "Live", catching_up: "Catching up", redis_down: "Redis is down", kafka_down: "Kafka is down", offline: "Offline",
};
const REFRESH_MS = 3000;

const main = document.getElementById("main");
let ontologies = null;
let drawn = { address: null, place: null };
let isDrawing = false;
let isOutdated = false;
let timer;

function notice(status) {
  const [label, title, text] = {
    catching_up: ["mixed", "Catching up.", `${plural(status.input_lag + status.knowledge_lag, "record")} to go, so these figures are not yet complete.`],
    redis_down: ["negative", "Redis is down.", "Scoring goes on, and the figures will catch up by themselves when it is back."],
    kafka_down: ["negative", "Kafka is out of reach.", `The figures are the last that were counted: ${status.kafka_error}`],
    offline: ["negative", "The dashboard's server does not answer.", "Trying again."],
  }[status.state] ?? [];
  return label && h(`p.notice.${label}`, { role: "alert" }, h("strong", title), ` ${text}`);
}

async function content(view, status) {
  if (!ontologies) {
    const answer = await request("concepts");
    learnConcepts(answer);
    ontologies = Object.keys(answer.ontologies);
  }
  const failed = (title, reason) => h("div.card", empty(title, capital(reason), h("br"), h("a", { href: "./" }, "Back to the overview")));
  if (view.needsRedis && status.redis === "down") return h("div.card", empty("No figures without Redis", capital(status.redis_error)));
  try {
    return await view.draw({ status, ontologies, everything: view.needsRedis && await request("overview") });
  } catch (error) {
    if (!error.status) throw error;
    return failed(error.status === 400 ? "That cannot be shown" : "The figures cannot be read just now", error.message);
  }
}

async function drawOnce(view) {
  const address = location.search;
  const tabs = VIEWS.filter(({ title }) => title).map(({ name, title }) =>
    h("a", { href: link(name), "aria-current": name === view.name && "page" }, title));
  patch(document.getElementById("nav"), tabs);
  let status;
  let body;
  try {
    status = await request("status");
    body = await content(view, status);
  } catch (error) {
    console.error(error);
    status = { state: "offline" };
    body = address === drawn.address ? [...main.children].filter((child) => !child.matches(".notice")) : [];
  }
  if (address !== location.search) return;
  patch(document.getElementById("state"), h("span", { class: status.state }, STATES[status.state]));
  patch(main, [notice(status) ?? null, body]);
  document.title = [main.querySelector("h1")?.textContent, "sentistream"].filter(Boolean).join(" · ");

  const place = JSON.stringify([view.name, view.title ? null : param("subject"), param("concept"), param("target")]);
  if (drawn.place !== null && place !== drawn.place) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  drawn = { address, place };
}

/** One drawing at a time, however often it is asked for. */
async function draw() {
  isOutdated = true;
  if (isDrawing) return;
  isDrawing = true;
  clearTimeout(timer);
  let view;
  try {
    while (isOutdated) {
      isOutdated = false;
      view = VIEWS.find(({ name }) => name === param("view")) ?? VIEWS[0];
      await drawOnce(view);
    }
  } finally {
    isDrawing = false;
    if (!document.hidden) timer = setTimeout(draw, view.everyMs ?? REFRESH_MS);
  }
}

addEventListener("click", (event) => {
  const address = event.target.closest?.("a")?.getAttribute("href");
  if (!address?.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(address);
});
for (const name of ["redraw", "popstate", "visibilitychange"]) addEventListener(name, draw);
draw();
