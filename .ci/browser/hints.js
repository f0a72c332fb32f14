// Times hints on WebAssembly in Chromium: the whole call, with its JSON, from the page to its worker and back.
// It plays games of each kind and tier by hints alone.
//
//	CHROMIUM=$(command -v chromium) node hints.js [games of each]
import { buildOffline, launch } from "./sites.js";

const browser = await launch();
const page = await browser.newPage();
await page.goto(buildOffline().url);

/**
 * This runs in the page.
 * @param {{kind: string, tier: string, games: number}} what
 */
async function play({ kind, tier, games }) {
  const ask = Reflect.get(globalThis, "ask");
  const times = [];
  for (let n = 0; n < games; n++) {
    let reply = await ask({ request: "new", kind, tier, seed: 1, n, timeout: 600_000 });
    while (!reply.solved) {
      const began = performance.now();
      const { game, hint } = await ask({ request: "hint", game: reply.game });
      times.push(performance.now() - began);
      reply = await ask({ request: "apply", game, steps: hint.map((/** @type {{step: object}} */ { step }) => step) });
    }
  }
  return times;
}

/** @param {number[]} times */
const mean = (times) => (times.reduce((sum, time) => sum + time) / times.length).toFixed(1);

/** @type {{kinds: string[], tiers: string[]}} */
const { kinds, tiers } = await page.evaluate("ask({request: 'kinds'})");
const all = [];
console.log(["mean ms", ...tiers].join("\t"));
for (const kind of kinds) {
  const row = [];
  for (const tier of tiers) row.push(await page.evaluate(play, { kind, tier, games: Number(process.argv[2] ?? 3) }));
  console.log([kind, ...row.map(mean)].join("\t"));
  all.push(...row.flat());
}
console.log(`${all.length} hints: mean ${mean(all)} ms, longest ${Math.max(...all).toFixed(0)} ms`);
await browser.close();
