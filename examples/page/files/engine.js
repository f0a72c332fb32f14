// @ts-check
"use strict";

/**
 * @param {string} path
 * @param {RequestInit} options
 */
const fetchJSON = async (path, options) => (await fetch(path, { ...options, signal: AbortSignal.timeout(30_000) })).json();

/**
 * This Engine asks examples/backend, which reads the player's languages from Accept-Language.
 * @type {Engine}
 */
const engine = {
  daily: ({ kind, tier, date }) => fetchJSON(`daily/${kind}/${tier}?date=${date}`, {}),
  call: (request) => fetchJSON("call", { method: "POST", body: JSON.stringify(request) }),
};
