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
   * A solved game keeps its board for a week. Without an end, they would fill the browser's few megabytes.
   * @param {number} now
   */
  forgetOldWins(now) {
    try {
      for (const key of Object.keys(localStorage)) {
        const [, name, date] = /^sudoku\/(.+\/(.+))$/.exec(key) ?? [];
        if (now - Date.parse(date) > 7 * 24 * 3600 * 1000 && this.read(name)?.solved) localStorage.removeItem(key);
      }
    } catch {
      // storage is switched off
    }
  },
};
