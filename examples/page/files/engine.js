// @ts-check
"use strict";

/**
 * This Engine asks examples/backend, which reads the player's languages from Accept-Language.
 * @type {Engine}
 */
const engine = {
  daily: ({ kind, tier, date }) => fetch(`daily/${kind}/${tier}?date=${date}`).then((response) => response.json()),
  call: (request) =>
    fetch("call", { method: "POST", body: JSON.stringify(request), signal: AbortSignal.timeout(20_000) }).then((response) => response.json()),
};
