// @ts-check
"use strict";

/** An error that the library or the backend replied with, and no fault of the network. */
class Refusal extends Error {
  /** @param {Failure} failure */
  constructor({ error }) {
    super(error.message);
    this.code = error.code;
  }
}

/**
 * @template {object} T
 * @param {T | Failure} reply
 * @returns {T}
 */
function accepted(reply) {
  if ("error" in reply) throw new Refusal(reply);
  return reply;
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {object} request */
async function ask(request) {
  const { language } = store.settings();
  return accepted(await engine.call(language ? { language, ...request } : request));
}

/** @param {object} request one about a game, whose reply is to be drawn */
function askToDraw(request) {
  const theme = store.settings().theme || (prefersDark.matches ? "dark" : "light");
  return ask({ check: true, picture: theme, ...request });
}

/** @type {Detail[]} */
const details = ["nudge", "where", "full"];

/** A Session is one daily in play. It knows nothing of the screen. Call one async method at a time. */
class Session {
  /** @type {{steps: WordedStep[], index: number, detail: Detail, picture: Picture} | null} */
  hint = null;
  /** Whether the player has asked for the mistakes since the latest move. */
  checked = false;
  noting = false;
  /** The sets of digits that fit the selected cell's cage, such as "9 = 1+8, 2+7". */
  sums = "";

  /**
   * @param {Daily} daily
   * @param {Reply} reply
   * @param {number} seconds
   */
  constructor(daily, reply, seconds) {
    this.daily = daily;
    this.reply = reply;
    this.seconds = seconds;
    this.selected = Math.max(0, reply.board.givens.findIndex((given, index) => !given && !reply.board.entries[index]));
  }

  /**
   * Resumes a daily, or starts it if it has no save that can be read.
   * @param {Daily} daily
   * @param {() => void} onDamage
   */
  static async open(daily, onDamage) {
    const saved = store.progress(daily);
    try {
      if (saved?.game) return new Session(daily, await askToDraw({ request: "show", game: saved.game }), Number(saved.seconds) || 0);
    } catch (error) {
      if (!(error instanceof Refusal && ["argument", "puzzle"].includes(error.code))) throw error;
      onDamage();
    }
    const { puzzle } = accepted(await engine.daily(daily));
    return new Session(daily, await askToDraw({ request: "start", puzzle }), 0);
  }

  /** @returns {boolean} whether the browser kept it */
  save() {
    return store.write(pathOf(this.daily), { game: this.reply.game, seconds: this.seconds, solved: this.reply.solved });
  }

  /** The cells to mark. What breaks a rule always shows, and all else if the player wants it. */
  get mistakes() {
    const { conflicts = [], wrong = [], badmarks = [] } = this.reply.mistakes?.cells ?? {};
    return this.checked || !store.settings().hideWrong ? [...conflicts, ...wrong, ...badmarks] : conflicts;
  }

  /** @param {object} request */
  async move(request) {
    this.reply = await askToDraw({ game: this.reply.game, ...request });
    this.hint = null;
    this.checked = false;
  }

  /**
   * The digit that a cell has already erases it, as a second tap on its key should.
   * @param {number} index
   * @param {number} digit
   * @param {boolean} asNote
   */
  async write(index, digit, asNote) {
    const { size, givens, entries } = this.reply.board;
    const cell = cellName(index, size);
    if (givens[index] || digit > size) return;
    if (!asNote || digit === 0) await this.move({ request: "enter", cell, digit: digit === entries[index] ? 0 : digit });
    else if (!entries[index]) await this.move({ request: "note", cell, digit });
  }

  /** This changes no game, so it need not wait its turn. */
  async inspect() {
    const { selected, reply } = this;
    const { cages: [cage] = [] } = await ask({ request: "inspect", game: reply.game, cell: cellName(selected, reply.board.size) });
    if (selected !== this.selected || reply !== this.reply) return;
    this.sums = cage?.combinations.length ? `${cage.sum} = ${cage.combinations.map((digits) => digits.join("+")).join(", ")}` : "";
  }

  /** Gives a little more: a hint, its next depth, its next step, and at last the move itself. */
  async deepen() {
    if (!this.hint) return this.startHint();
    const { steps, index, detail } = this.hint;
    if (detail !== "full") return this.showStep(steps, index, details[details.indexOf(detail) + 1]);
    if (index + 1 < steps.length) return this.showStep(steps, index + 1, "full");

    await this.move({ request: "apply", steps: steps.map(({ step }) => step) });
    const placed = steps[index].step.place?.[0].cell;
    if (!placed) return this.startHint();
    this.selected = cellIndex(placed, this.reply.board.size);
  }

  // The reply's save is dropped. It counts the steps as read, and the player may close them unread.
  async startHint() {
    const { hint } = await ask({ request: "hint", game: this.reply.game });
    if (hint) this.hint = { steps: hint, index: 0, detail: "nudge", picture: this.reply.picture };
    else this.checked = true;
  }

  /**
   * @param {WordedStep[]} steps
   * @param {number} index
   * @param {Detail} detail
   */
  async showStep(steps, index, detail) {
    const shown = steps.slice(0, index + 1).map(({ step }) => step);
    const { picture } = await askToDraw({ request: "show", game: this.reply.game, steps: shown, detail });
    this.hint = { steps, index, detail, picture };
  }
}
