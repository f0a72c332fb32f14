// @ts-check
// The replies of package bridge, whose documentation is the reference. No page loads this file.

/**
 * @typedef {object} Reply
 * @property {string} language
 * @property {{puzzle: object}} game the save
 * @property {{size: number, regions: string[][], givens: number[], entries: number[], notes: number[][]}} board
 * @property {string[]} rules
 * @property {boolean} solved
 * @property {boolean} canundo
 * @property {boolean} canredo
 * @property {Picture} picture
 * @property {{cells: {conflicts: string[], wrong: string[], badmarks: string[]}, text: string}} [mistakes]
 * @property {WordedStep[]} [hint]
 * @property {{sum: number, combinations: number[][]}[]} [cages]
 */

/** @typedef {{language: string, kinds: string[], tiers: string[]}} Menu */
/** @typedef {"nudge" | "where" | "full"} Detail */
/** @typedef {Record<Detail, string> & {step: {place?: {cell: string}[]}}} WordedStep */
/** @typedef {[number, number]} Point */
/** @typedef {{width: number, height: number, origin?: Point, scale?: number, shapes: Shape[]}} Picture */

/**
 * @typedef {object} Shape
 * @property {"path" | "circle" | "text"} kind
 * @property {string} [class]
 * @property {Point[][]} [lines]
 * @property {boolean} [closed]
 * @property {Point} [at]
 * @property {number} [radius]
 * @property {string} [text]
 * @property {number} [fontsize]
 * @property {boolean} [bold]
 * @property {"left" | "right"} [align]
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [strokewidth]
 * @property {boolean} [round]
 * @property {Point} [dash]
 */

/** @typedef {{kind: string, tier: string, date: string}} Daily */
/** @typedef {{game: object, seconds: number, solved: boolean}} Progress */
/** @typedef {{error: {code: string, message: string}}} Failure */

/**
 * An Engine reaches the library, on a server or in WebAssembly.
 * @typedef {object} Engine
 * @property {(daily: Daily) => Promise<{puzzle: object} | Failure>} daily
 * @property {(request: object) => Promise<Reply & Menu | Failure>} call
 */
