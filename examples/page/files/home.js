// @ts-check
"use strict";
// The screen on which a kind and a tier are picked.

/** All players share a day, which turns at midnight in UTC. */
const today = () => new Date().toISOString().slice(0, 10);

/** @param {Menu} menu */
function drawHome(menu) {
  const { tier = "easy", latest } = store.settings();
  const date = today();
  byId("today").textContent = sayDate(date, { weekday: "long", day: "numeric", month: "long" });

  const unfinished = latest && store.progress(latest);
  byId("resume").hidden = !unfinished || unfinished.solved;
  if (unfinished) {
    byId("resume").setAttribute("href", "#" + pathOf(latest));
    byId("resume-name").textContent = `${say(latest.kind)} · ${say(latest.tier)} · ${sayTime(unfinished.seconds)}`;
  }

  byId("tiers").replaceChildren(...menu.tiers.map((name, i) => {
    const button = html("button", { value: name, "aria-pressed": name === tier }, say(name));
    button.addEventListener("click", () => {
      store.set({ tier: name });
      drawHome(menu);
      all("#tiers button")[i].focus();
    });
    return button;
  }));
  byId("kinds").replaceChildren(...menu.kinds.map((kind, i) => kindCard({ kind, tier, date }, 262 + (360 * i) / menu.kinds.length)));
}

/** @type {(daily: Daily, hue: number) => HTMLElement} */
function kindCard(daily, hue) {
  const progress = store.progress(daily);
  const state = progress?.solved ? "solved" : "started";
  const caption = progress ? `${say(state)} · ${sayTime(progress.seconds)}` : say(daily.kind + ".tag");
  const card = html(
    "a", { class: progress ? "card " + state : "card", href: "#" + pathOf(daily) },
    svg("svg", { "aria-hidden": true }, svg("use", { href: `#${daily.kind}-icon` })),
    html("span", {}, html("b", {}, say(daily.kind)), html("small", {}, caption)),
  );
  card.style.setProperty("--hue", String(hue));
  return card;
}
