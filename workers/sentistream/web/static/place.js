// Where the visitor is. The URL's query holds all of it, so every view can be bookmarked and shared.

export const FILTERS = ["since", "until", "source", "language"];

export const param = (name) => new URLSearchParams(location.search).get(name);
export const params = (name) => new URLSearchParams(location.search).getAll(name);
export const pick = (...names) => Object.fromEntries(names.map((name) => [name, param(name)]));

/** A null value removes its name, and an array repeats it. */
export function query(values, base = "") {
  const result = new URLSearchParams(base);
  for (const [name, value] of Object.entries(values)) {
    result.delete(name);
    for (const one of [value ?? []].flat()) result.append(name, one);
  }
  return `?${result}`;
}

/** The address of this view with some values changed. */
export const here = (changes) => query(changes, location.search);

/** The address of another view, under the same filters. */
export const link = (view, values = {}) => query({ view, ...pick(...FILTERS), ...values });

export function go(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  redraw();
}

export const redraw = () => dispatchEvent(new Event("redraw"));
