// @ts-check
"use strict";
// The screen on which a daily is played.

/** @type {Session | null} */
let session = null;

/**
 * Changes the game once all earlier changes are done, and then saves and draws it. So a fast typist loses no key.
 * @param {(session: Session) => Promise<void> | void} change
 */
function act(change) {
  const current = session;
  if (!current) return;
  enqueue(async () => {
    if (current.reply.solved) return;
    const before = current.reply;
    await change(current);
    drawPlay();
    if (current.reply === before) return;
    if (!current.save()) showFailure(say("unsaved"));
    showSums(current);
  });
}

/** @type {(digit: number, asNote?: boolean) => void} */
function write(digit, asNote = false) {
  if (!session) return;
  const { selected, noting } = session; // as they are now, and not when the move's turn comes
  act((s) => s.write(selected, digit, noting || asNote));
}

/** @param {number} index */
function select(index) {
  if (!session) return;
  session.selected = index;
  drawSelection(session);
  all("#cells [role=gridcell]")[index].focus({ preventScroll: true });
  showSums(session);
}

/** @param {Session} s */
function showSums(s) {
  // The sums are only an aid. If the network is down, the next move says so.
  if (s.daily.kind === "killer") s.inspect().then(() => s === session && drawSelection(s), console.warn);
}

/** What each button does, by its id. */
const commands = {
  undo: () => act((s) => s.move({ request: "undo" })),
  redo: () => act((s) => s.move({ request: "redo" })),
  autonotes: () => act((s) => s.move({ request: "autonotes" })),
  check: () => act((s) => void Object.assign(s, { checked: true, hint: null })),
  erase: () => write(0),
  ask: () => act((s) => s.deepen()),
  deeper: () => act((s) => s.deepen()),
  "close-hint": () => act((s) => void (s.hint = null)),
  notes() {
    if (!session) return;
    session.noting = !session.noting;
    drawSelection(session);
  },
};

/** @param {Session} opened */
function startPlay(opened) {
  session = opened;
  const { size } = opened.reply.board;
  layCells(size);
  byId("play").classList.toggle("large", size > 9);
  const keys = Array.from({ length: size }, (_, i) => html("button", { value: i + 1 }, sayDigit(i + 1)));
  const columns = Math.floor(size / 2) + 1;
  byId("keypad").replaceChildren(...keys, byId("erase"));
  byId("keypad").style.setProperty("--columns", String(columns));
  byId("keypad").style.setProperty("--eraser", String(2 * columns - size));
  drawPlay();
}

function drawPlay() {
  if (!session) return;
  const { daily, reply, hint } = session;
  byId("play").classList.toggle("hinting", hint !== null);
  byId("play").classList.toggle("won", reply.solved);
  byId("kind").textContent = say(daily.kind);
  byId("subtitle").textContent = `${say(daily.tier)} · ${sayDate(daily.date, { day: "numeric", month: "long" })}`;
  byId("clock").textContent = sayTime(session.seconds);
  byId("undo").toggleAttribute("disabled", !reply.canundo);
  byId("redo").toggleAttribute("disabled", !reply.canredo);
  byId("won").hidden = !reply.solved;
  byId("result").textContent = `${say(daily.kind)} · ${say(daily.tier)} · ${sayTime(session.seconds)}`;
  drawPicture(hint?.picture ?? reply.picture, reply.board.size, session.mistakes);
  drawSelection(session);
  drawHint(session);
}

/** @param {Session} s */
function drawSelection({ reply, selected, noting, mistakes, checked, sums }) {
  const { size, givens, entries, notes } = reply.board;
  markCells(reply.board, selected, mistakes);
  byId("notes").ariaPressed = String(noting);
  byId("keypad").classList.toggle("noting", noting);
  all("#keypad [value]").forEach((key, i) => {
    key.dataset.left = String(Math.max(0, size - [...givens, ...entries].filter((digit) => digit === i + 1).length));
    key.ariaLabel = sayDigit(i + 1);
    key.ariaPressed = noting ? String(notes[selected].includes(i + 1)) : null;
  });

  const full = givens.every((given, index) => given || entries[index]);
  const mistakesText = checked || full || !store.settings().hideWrong ? reply.mistakes?.text : "";
  if (mistakesText) setStatus("bad", mistakesText);
  else if (checked) setStatus("good", say("all-right"));
  else if (sums) setStatus("digits", sums);
  else if (size > 9 && notes[selected].length) setStatus("digits", notes[selected].map(sayDigit).join(" ")); // tiny in the cell
  else setStatus("", reply.rules.slice(reply.rules.length > 1 && innerHeight < 690 ? 1 : 0).join(" ")); // players know the first
}

/** @type {(tone: string, text: string) => void} */
function setStatus(tone, text) {
  byId("status").className = tone;
  if (byId("status").textContent !== text) byId("status").replaceChildren(...withCellNames(text)); // or it is read out again
}

/**
 * Makes a button of each name such as r4c5, which shows the player where that cell is.
 * @param {string} text
 */
const withCellNames = (text) => text.split(/(r\d+c\d+)/).map((part, i) => (i % 2 ? html("button", { class: "cell-name" }, part) : part));

/** @param {Session} s */
function drawHint({ hint }) {
  byId("hint").hidden = !hint;
  if (!hint) return;
  if (document.activeElement === byId("ask")) byId("deeper").focus(); // the hint may hide the tools
  const { steps, index, detail } = hint;
  const count = steps.length > 1 ? [html("b", {}, `${index + 1}/${steps.length}`)] : [];
  byId("hint-text").replaceChildren(...count, ...withCellNames(steps[index][detail]));
  byId("hint-text").scrollTop = 0;
  byId("deeper").textContent = say(detail !== "full" ? "more" : index + 1 < steps.length ? "next" : "apply");
  all("#depths button").forEach((button, i) => (button.ariaPressed = String(details[i] === detail)));
}

function listenToPlay() {
  for (const [id, command] of Object.entries(commands)) byId(id).addEventListener("click", command);
  all("#depths button").forEach((button, i) =>
    button.addEventListener("click", () => act((s) => (s.hint ? s.showStep(s.hint.steps, s.hint.index, details[i]) : undefined))));
  byId("keypad").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.value) write(Number(target.value));
  });
  byId("cells").addEventListener("pointerdown", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.index) select(Number(target.dataset.index));
  });
  byId("messages").addEventListener("click", ({ target }) => {
    const name = target instanceof HTMLElement && target.matches(".cell-name") && target.innerText;
    if (session && name) select(cellIndex(name, session.reply.board.size));
  });

  // The clock runs only while the board is in sight.
  setInterval(() => {
    if (!session || session.reply.solved || document.hidden) return;
    byId("clock").textContent = sayTime(++session.seconds);
  }, 1000);
  document.addEventListener("visibilitychange", () => document.hidden && session?.save());
}
