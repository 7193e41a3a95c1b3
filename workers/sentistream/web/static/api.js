import { FILTERS, pick, query } from "./place.js";

const TIMEOUT_MS = 20000;

/** Rejects with an Error whose `status` is the response's, or undefined if there was none. */
export async function request(path, options = {}) {
  const response = await fetch(`api/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
  // The page itself then asks for the token.
  if (response.status === 401) location.reload();
  const body = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw Object.assign(new Error(body.error), { status: response.status });
  return body;
}

/** Asks under the filters in the URL. */
export const ask = (name, values = {}) => request(name + query({ ...pick(...FILTERS), ...values }));
