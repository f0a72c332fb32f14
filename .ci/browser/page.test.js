import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildOffline, launch, serve } from "./sites.js";

const offline = buildOffline();
const backend = await serve();
const browser = await launch();
after(() => {
  backend.stop();
  return browser.close();
});

const day = "2026-01-15"; // the page's today, so that each run plays the same puzzles
const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/**
 * Opens the page on a phone of its own. Each of the player's actions waits for its effect.
 * @param {import("node:test").TestContext} t
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function visit(t, url, options = {}) {
  const context = await browser.newContext({ ...phone, locale: "en", reducedMotion: "reduce", ...options });
  /** @type {Error[]} */
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await context.clock.setSystemTime(`${day}T12:00:00Z`);
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);

  /** @param {Promise<unknown>} action */
  const settled = (action) => action.then(() => page.locator("body[aria-busy=false]").waitFor({ state: "attached" }));
  await settled(page.goto(url));
  return {
    page,
    /** @param {string} selector */
    tap: (selector) => settled(page.tap(selector)),
    /** @param {string[]} keys typed with no wait between them */
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await settled(Promise.resolve());
    },
    /** @param {string} kind */
    pick: (kind) => settled(page.tap(`#kinds [href^="#${kind}/"]`).then(() => page.locator("#play").waitFor())),
    reload: () => settled(page.reload()),
    /** @param {string} selector */
    texts: (selector) => page.locator(selector).allTextContents(),
    /** What a screen reader says of each cell, such as "r1c2, 5, given". */
    cells: () => page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? "")),
  };
}

/**
 * Solves a 6x6 by backtracking, with no help from the library.
 * @param {number[]} grid
 * @returns {number[] | undefined}
 */
function solveMini(grid) {
  const at = grid.indexOf(0);
  if (at < 0) return grid;
  /** @type {((i: number) => number)[]} */
  const units = [(i) => i % 6, (i) => Math.floor(i / 6), (i) => Math.floor(i / 12) * 2 + Math.floor((i % 6) / 3)];
  return [1, 2, 3, 4, 5, 6]
    .filter((digit) => !grid.some((other, i) => other === digit && units.some((unit) => unit(i) === unit(at))))
    .map((digit) => solveMini(grid.with(at, digit)))
    .find(Boolean);
}

/** @param {Awaited<ReturnType<typeof visit>>} player */
async function readMini(player) {
  const cells = (await player.cells()).map((label) => label.split(", "));
  const solution = solveMini(cells.map(([, digit]) => Number(digit ?? 0))) ?? assert.fail("no solution");
  return cells.map(([name, given], i) => ({ name, given, digit: solution[i] })).filter(({ given }) => !given);
}

/** @type {(url: string, kind: string) => string} */
const daily = (url, kind) => `${url}#${kind}/easy/${day}`;

for (const [name, { url }] of Object.entries({ "against the server": backend, "on WebAssembly": offline })) {
  describe(name, () => {
    test("a player picks a daily, and finishes it by touch and by keyboard", async (t) => {
      const player = await visit(t, url);
      await player.tap("#tiers [value=medium]");
      await player.pick("mini");
      assert.deepEqual(await player.texts("#subtitle"), ["Medium · January 15"]);
      const [first, ...others] = await readMini(player);
      await player.tap("#" + first.name);
      await player.tap(`#keypad [value="${first.digit}"]`);

      await player.tap("#r1c1");
      const digitIn = new Map(others.map(({ name, digit }) => [name, String(digit)]));
      const keys = (await player.cells()).flatMap((label, i) => [
        digitIn.get(label) ?? [], "ArrowRight", i % 6 === 5 ? "ArrowDown" : [],
      ].flat());
      assert.equal(await player.page.isVisible("#won"), false);
      await player.press(...keys);
      assert.equal(await player.page.isVisible("#won"), true);

      await player.tap("#won a");
      assert.match(await player.page.innerText("#kinds .solved"), /Mini\s+Solved/);
    });

    test("notes, mistakes, undo and redo outlast a reload", async (t) => {
      const player = await visit(t, daily(url, "mini"));
      const [a, b] = await readMini(player);
      const fresh = await player.cells();
      await player.tap("#" + a.name);
      await player.press("Shift+Digit2", "n", "5", "n");
      await player.tap("#" + b.name);
      await player.press(String((b.digit % 6) + 1));
      const played = await player.cells();
      await player.press("Control+z");
      assert.deepEqual(await player.texts("#picture .marks"), ["2", "5"]);

      await player.reload();
      await player.tap("#redo");
      assert.deepEqual(await player.cells(), played);
      assert.deepEqual(await player.texts("#picture .mistake"), [String((b.digit % 6) + 1)]);
      assert.deepEqual(await player.texts("#status .cell-name"), [b.name]);
      await player.press("z", "z", "z");
      assert.deepEqual(await player.cells(), fresh);
      assert.equal(await player.page.isDisabled("#undo"), true);
    });

    test("a wrong digit can stay unmarked until the player checks", async (t) => {
      const player = await visit(t, daily(url, "mini").replace("easy", "expert"));
      const empty = await readMini(player);
      await player.tap("#autonotes");
      const notesOf = new Map((await player.cells()).map((label) => [label.slice(0, 4), label.split(" ").slice(2).map(Number)]));
      const { name, digit } = empty.find(({ name }) => notesOf.get(name)?.length !== 1) ?? assert.fail("only singles");
      await player.tap("#play .opens-settings");
      await player.tap("#show-wrong");
      await player.press("Escape");
      await player.tap("#" + name);
      await player.press(String(notesOf.get(name)?.find((other) => other !== digit)));
      assert.deepEqual(await player.texts(".mistake"), []);
      await player.tap("#check");
      assert.deepEqual(await player.texts("#status"), [`The entry in ${name} is wrong.`]);
    });

    test("hints have three depths, in the player's language, and finish a killer", async (t) => {
      const player = await visit(t, daily(url, "killer"), { locale: "de-CH" });
      const fresh = await player.cells();
      const seen = [];
      for (const button of ["#ask", "#deeper", "#deeper"]) {
        await player.tap(button);
        const [text] = await player.texts("#hint-text");
        seen.push({ text, shaded: (await player.texts("#picture .highlight")).length > 0 });
      }
      assert.deepEqual(seen.map(({ shaded }) => shaded), [false, true, true]);
      assert.equal(new Set(seen.map(({ text }) => text)).size, 3);
      for (const { text } of seen) assert.match(text, /\b(eine?n?|der|die|das)\b/i);
      assert.deepEqual(await player.texts("#ask"), ["Tipp"]);
      assert.deepEqual(await player.cells(), fresh);

      for (let round = 0; round < 40 && !(await player.page.isVisible("#won")); round++) await player.press(...Array(20).fill("h"));
      assert.deepEqual(await player.texts("#won:not([hidden]) h2"), ["Gelöst"]);
    });

    test("a damaged save starts again, and what it holds stays text", async (t) => {
      const player = await visit(t, url);
      const markup = "<img src=x id=injected>";
      const items = {
        settings: { latest: { kind: markup, tier: "easy", date: day } },
        [`${markup}/easy/${day}`]: { game: {}, seconds: markup },
        [`mini/easy/${day}`]: { game: { puzzle: markup } },
      };
      await player.page.evaluate((all) => {
        for (const [key, value] of all) localStorage.setItem("sudoku/" + key, JSON.stringify(value));
      }, Object.entries(items));
      await player.reload();
      assert.match(await player.page.innerText("#resume"), /<img/);
      await player.pick("mini");
      assert.match(await player.page.innerText("#failure"), /damaged/);
      assert.equal((await player.cells()).length, 36);
      assert.equal(await player.page.locator("#injected").count(), 0);
    });
  });
}

test("Accept-Language `xx, de` gives German", async (t) => {
  const player = await visit(t, backend.url, { locale: undefined, extraHTTPHeaders: { "Accept-Language": "xx, de" } });
  assert.deepEqual(await player.texts("#home h1"), ["Sudoku des Tages"]);
});

test("a move that the network lost can be tried again", async (t) => {
  const player = await visit(t, daily(backend.url, "mini"));
  await player.page.route("**/call", (route) => route.abort()); // with `times`, the route's removal would race with the abort
  await player.press("3");
  assert.deepEqual(await player.texts("#picture .entries"), []);
  await player.page.unroute("**/call");
  await player.tap("#retry");
  assert.deepEqual(await player.texts("#picture .entries"), ["3"]);
});

test("when the browser's storage is full, the oldest games make room, and no others", async (t) => {
  const player = await visit(t, backend.url);
  const names = ["x/easy/2025-01-01", "mini/easy/2025-06-01", "x/easy/2026-01-14"].map((path) => "sudoku/" + path);
  await player.page.evaluate((keys) => {
    for (const key of keys) localStorage.setItem(key, JSON.stringify({ solved: key.includes("mini"), game: "x".repeat(5000) }));
    for (let length = 1 << 23; length > 0; length >>= 1) {
      try {
        localStorage.setItem("ballast", (localStorage.getItem("ballast") ?? "") + "x".repeat(length));
      } catch {
        // a shorter piece may fit
      }
    }
  }, names);
  await player.pick("mini");
  await player.press("3");
  await player.reload();
  assert.deepEqual(await player.texts("#picture .entries"), ["3"]);
  assert.deepEqual(await player.page.evaluate((keys) => keys.map((key) => key in localStorage), names), [false, true, true]);
});

test("a second tab follows the first", async (t) => {
  const player = await visit(t, daily(backend.url, "mini"));
  const second = await player.page.context().newPage();
  await second.goto(player.page.url());
  await second.locator("#play").waitFor();
  await player.press("3");
  assert.equal(await second.locator("#picture .entries").textContent(), "3");
});

test("every language has every phrase", async (t) => {
  const { page } = await visit(t, backend.url);
  /** @type {string[][]} */
  const [english, ...others] = await page.evaluate("Object.values(phrases).map(Object.keys)");
  assert.deepEqual(others, Array(6).fill(english));
  /** @type {string[]} */
  const named = await page.evaluate("[...menu.tiers, ...menu.kinds.flatMap((kind) => [kind, kind + '.tag'])]");
  assert.deepEqual(named.filter((key) => !english.includes(key)), []);
});

test("each kind is the same on both, and fits a phone in light and dark", async (t) => {
  const [light, dark] = [await visit(t, backend.url), await visit(t, offline.url, { colorScheme: "dark" })];
  const links = await light.page.locator("#kinds a").evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
  assert.ok(links.length > 0);
  for (const [kind] of links.map((link) => link.slice(1).split("/"))) {
    const seen = [];
    for (const [theme, player] of Object.entries({ light, dark })) {
      await player.pick(kind);
      const paper = await player.page.locator("#picture > :first-child").getAttribute("fill");
      assert.equal(paper === "#ffffff", theme === "light");
      const extent = await player.page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      assert.deepEqual(extent, [phone.viewport.width, phone.viewport.height], kind);
      if (process.env.SCREENSHOTS) await player.page.screenshot({ path: join(process.env.SCREENSHOTS, `${kind}-${theme}.png`) });
      seen.push(await player.cells());
      await player.tap("#back");
    }
    assert.deepEqual(seen[0], seen[1], kind);
  }
});

test("a deadline holds on WebAssembly, where no timer can fire during a search", async (t) => {
  const { page } = await visit(t, offline.url);
  const slow = { request: "new", kind: "large", tier: "expert", seed: 1, n: 1, timeout: 5 };
  assert.equal(await page.evaluate(`engine.call(${JSON.stringify(slow)}).then((reply) => reply.error?.code)`), "deadline");
});

test("the WebAssembly is at most 2 MB gzipped", (t) => {
  const bytes = gzipSync(readFileSync(offline.wasm), { level: 9 }).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 2_000_000, `${bytes} bytes`);
});
