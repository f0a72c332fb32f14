// @ts-check
"use strict";
// What outlasts a reload. Each daily has an item of its own, so two tabs do not overwrite each other's games.

/** @typedef {{language?: string, theme?: string, hideWrong?: boolean, tier?: string, latest?: Daily}} Settings */

/** @param {Daily} daily */
const pathOf = ({ kind, tier, date }) => `${kind}/${tier}/${date}`;

const store = {
  /** @type {Map<string, string>} what the browser refused, which lasts as long as the page */
  unsaved: new Map(),

  /** @param {string} name */
  read(name) {
    try {
      return JSON.parse(this.unsaved.get(name) ?? localStorage.getItem("sudoku/" + name) ?? "null");
    } catch {
      return null; // storage is switched off, or the item is damaged
    }
  },

  /** @type {(name: string, value: object) => boolean} whether the browser kept it */
  write(name, value) {
    try {
      localStorage.setItem("sudoku/" + name, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      if (this.makeRoom(name)) return this.write(name, value);
      this.unsaved.set(name, JSON.stringify(value));
    }
    return !this.unsaved.has(name);
  },

  /** @returns {Settings} */
  settings() {
    return this.read("settings") ?? {};
  },

  /** @param {Settings} changes */
  set(changes) {
    this.write("settings", { ...this.settings(), ...changes });
  },

  /** @type {(daily: Daily) => Progress | null} */
  progress(daily) {
    return this.read(pathOf(daily));
  },

  /**
   * Forgets the oldest daily that is over a week old. Without an end, they would fill the browser's few megabytes.
   * @param {string} spared the item that needs the room
   * @returns {boolean} whether there was one
   */
  makeRoom(spared) {
    const dayOf = (/** @type {string} */ key) => Date.parse(/^sudoku\/.+\/(.+)$/.exec(key)?.[1] ?? "");
    const isOld = (/** @type {string} */ key) => key !== "sudoku/" + spared && Date.now() - dayOf(key) > 7 * 24 * 3600 * 1000;
    try {
      const [oldest] = Object.keys(localStorage).filter(isOld).sort((a, b) => dayOf(a) - dayOf(b));
      if (oldest) localStorage.removeItem(oldest);
      return Boolean(oldest);
    } catch {
      return false; // storage is switched off
    }
  },
};
