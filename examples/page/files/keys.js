// @ts-check
"use strict";
// The keyboard. The letters A to G are digits of a 16x16, so no command has one of them.

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, keyof typeof commands>} */
const shortcuts = { n: "notes", z: "undo", y: "redo", h: "ask", backspace: "erase", delete: "erase", escape: "close-hint" };

/**
 * Does what a key stands for, and reports whether it stands for anything.
 * @param {KeyboardEvent} event
 * @param {Session} s
 */
function press({ key, code, shiftKey, ctrlKey, metaKey, altKey, repeat }, { selected, reply }) {
  const { size } = reply.board;
  const command = shiftKey && key.toLowerCase() === "z" ? "redo" : shortcuts[key.toLowerCase()];
  if (altKey || ((ctrlKey || metaKey) && command !== "undo" && command !== "redo")) return false;

  // Shift makes a note, unless the layout needs it to type the digit at all, as the French does.
  const symbol = /^[0-9a-g]$/i.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  if (symbol) {
    if (!repeat) write(parseInt(symbol, 36), shiftKey && !/\d/.test(key));
  } else if (key in arrows) {
    const [down, right] = arrows[key];
    select(((Math.floor(selected / size) + down + size) % size) * size + ((selected + right + size) % size));
  } else if (command) {
    commands[command]();
  }
  return Boolean(symbol || key in arrows || command);
}

function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (session && !byId("settings").hasAttribute("open") && press(event, session)) event.preventDefault();
  });
}
