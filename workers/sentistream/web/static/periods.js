// Turns the API's days into evenly spaced periods, few enough to draw.

import { DAY_MS, LABELS, addDays, date } from "./words.js";

const MAX_PERIODS = 100;
const monday = (day) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
const UNITS = [
  { name: "day", days: 1, start: (day) => day },
  { name: "week", days: 7, start: monday },
  { name: "month", days: 31, start: (day) => `${day.slice(0, 7)}-01`, parts: { month: "short", year: "numeric" } },
  { name: "year", days: 366, start: (day) => `${day.slice(0, 4)}-01-01`, parts: { year: "numeric" } },
];

const span = (days) => (Date.parse(days.at(-1)) - Date.parse(days[0])) / DAY_MS + 1;

/** A few stray dates, such as 1970, would flatten everything else, so they are left off. */
function withoutStrays(byDay) {
  const days = Object.keys(byDay).sort();
  const total = days.reduce((sum, day) => sum + byDay[day].messages, 0);
  let seen = 0;
  const core = days.filter((day) => {
    const before = seen;
    seen += byDay[day].messages;
    return seen > total * 0.01 && before < total * 0.99;
  });
  const reach = Math.max(span(core), 30) * DAY_MS;
  return days.filter((day) => Date.parse(core[0]) - Date.parse(day) < reach && Date.parse(day) - Date.parse(core.at(-1)) < reach);
}

/** `frame` gives the days to span, where several charts share one axis. */
export function periodsOf(byDay, frame = byDay) {
  const days = withoutStrays(frame);
  const unit = UNITS.find((one) => span(days) / one.days <= MAX_PERIODS) ?? UNITS.at(-1);
  const starts = new Set(days.map(unit.start));
  if (span(days) / unit.days <= MAX_PERIODS) {
    for (let day = unit.start(days[0]); day < unit.start(days.at(-1)); day = unit.start(addDays(day, unit.days))) {
      starts.add(day);
      if (day.startsWith("9999")) break;
    }
  }
  const blank = () => ({ messages: 0, sentiment: Object.fromEntries(LABELS.map((label) => [label, 0])) });
  const periods = new Map([...starts].sort().map((day) => [day, { name: date(day, unit.parts), ...blank() }]));
  let omitted = 0;
  for (const [day, tally] of Object.entries(byDay)) {
    const period = periods.get(unit.start(day));
    if (!period) {
      omitted += tally.messages;
      continue;
    }
    period.messages += tally.messages;
    for (const label of LABELS) period.sentiment[label] += tally.sentiment[label];
  }
  return { unit: unit.name, periods: [...periods.values()], omitted };
}

/** Where a day has few messages, its shares are mostly noise, so each day then stands for the week that it ends. */
export function smoothed(series) {
  const { unit, periods } = series;
  const total = (some, count) => some.reduce((sum, period) => sum + count(period), 0);
  if (unit !== "day" || periods.length < 21 || total(periods, (one) => one.messages) / periods.length > 200) return series;
  const weekUpTo = (period, place) => {
    const week = periods.slice(Math.max(0, place - 6), place + 1);
    const sentiment = Object.fromEntries(LABELS.map((label) => [label, total(week, (one) => one.sentiment[label])]));
    return { name: period.name, messages: total(week, (one) => one.messages), sentiment };
  };
  return { ...series, isSmoothed: true, periods: periods.map(weekUpTo) };
}
