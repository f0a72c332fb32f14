// @ts-check
"use strict";
// The address names the screen: a daily is like #killer/easy/2026-12-25, and all else is the home screen.

let queue = Promise.resolve();
let pending = 0;

/**
 * Runs tasks one after another, since each request needs the save from the one before.
 * @param {() => Promise<void>} task
 */
function enqueue(task) {
  pending++;
  byId("failure").hidden = true;
  document.body.ariaBusy = "true";
  queue = queue
    .then(task)
    .catch((/** @type {Error} */ error) => showFailure(`${say("failed")} (${error.message})`, () => enqueue(task)))
    .finally(() => (document.body.ariaBusy = String(--pending > 0)));
}

/** @type {(text: string, retry?: () => void) => void} */
function showFailure(text, retry) {
  byId("failure").hidden = false;
  byId("failure-text").textContent = text;
  byId("retry").hidden = !retry;
  byId("retry").onclick = retry ?? null;
}

/** @param {"waiting" | "home" | "play"} name */
function showScreen(name) {
  for (const id of ["waiting", "home", "play"]) byId(id).hidden = id !== name;
}

/** @type {Menu | null} */
let menu = null;

/** Shows what the address names, from what is stored. */
async function route() {
  session = null;
  showScreen("waiting");
  document.documentElement.style.colorScheme = store.settings().theme ?? "";
  menu ??= await ask({ request: "kinds" });
  translatePage(menu.language);

  const [, kind, tier, date] = /^#(\w+)\/(\w+)\/(\d{4}-\d\d-\d\d)$/.exec(location.hash) ?? [];
  try {
    if (!menu.kinds.includes(kind) || !menu.tiers.includes(tier) || !(Date.parse(date) <= Date.now())) return;
    startPlay(await Session.open({ kind, tier, date }, () => showFailure(say("damaged"))));
    store.set({ latest: { kind, tier, date } });
  } finally {
    if (!session) drawHome(menu);
    showScreen(session ? "play" : "home");
  }
}

function saveAndRoute() {
  enqueue(() => {
    session?.save();
    return route();
  });
}

function listenToSettings() {
  const [language, theme, showWrong] = ["language", "theme", "show-wrong"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
  for (const button of all(".opens-settings")) {
    button.addEventListener("click", () => {
      const settings = store.settings();
      [language.value, theme.value, showWrong.checked] = [settings.language ?? "", settings.theme ?? "", !settings.hideWrong];
      /** @type {HTMLDialogElement} */ (byId("settings")).showModal();
    });
  }
  byId("settings").addEventListener("change", () => {
    store.set({ language: language.value, theme: theme.value, hideWrong: !showWrong.checked });
    menu = null;
    saveAndRoute();
  });
  prefersDark.addEventListener("change", saveAndRoute);
}

listenToPlay();
listenToKeys();
listenToSettings();
addEventListener("hashchange", saveAndRoute);
// Another tab has moved in this game, and a save of the old one would undo that.
addEventListener("storage", ({ key }) => session && key === "sudoku/" + pathOf(session.daily) && enqueue(route));
translatePage(document.documentElement.lang);
enqueue(route);
