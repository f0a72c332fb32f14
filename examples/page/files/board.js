// @ts-check
"use strict";
// The library's picture, and over it a grid of elements for touches, tints and screen readers.

const cellSide = 48; // in a picture's units

/** @type {(index: number, size: number) => string} such as r1c2 */
const cellName = (index, size) => `r${Math.floor(index / size) + 1}c${(index % size) + 1}`;

/** @type {(name: string, size: number) => number} */
function cellIndex(name, size) {
  const [row, column] = name.slice(1).split("c").map(Number);
  return (row - 1) * size + column - 1;
}

/** @param {Shape} shape */
function drawShape(shape) {
  const [x, y] = shape.at ?? [0, 0];
  const paint = {
    class: shape.class, fill: shape.fill ?? "none", stroke: shape.stroke, "stroke-width": shape.strokewidth,
    "stroke-dasharray": shape.dash?.join(" "), ...(shape.round && { "stroke-linecap": "round", "stroke-linejoin": "round" }),
  };
  switch (shape.kind) {
    case "path":
      return svg("path", { ...paint, d: shape.lines?.map((line) => "M" + line.join("L") + (shape.closed ? "Z" : "")).join("") });
    case "circle":
      return svg("circle", { ...paint, cx: x, cy: y, r: shape.radius });
    case "text": {
      const anchor = { left: "start", center: "middle", right: "end" }[shape.align ?? "center"];
      const font = { "font-size": shape.fontsize, "font-weight": shape.bold ? 600 : 400, "text-anchor": anchor };
      return svg("text", { ...paint, ...font, x, y }, shape.text ?? "");
    }
  }
}

/**
 * @param {Picture} picture
 * @param {number} size
 * @param {string[]} mistakes the cells whose entries to draw in red
 */
function drawPicture({ width, height, origin = [0, 0], scale = 1, shapes }, size, mistakes) {
  const elements = shapes.map((shape) => {
    const element = drawShape(shape);
    const [column, row] = (shape.at ?? []).map((length) => Math.floor(length / cellSide));
    if (shape.class === "entries" && mistakes.includes(cellName(row * size + column, size))) element.classList.add("mistake");
    return element;
  });
  byId("picture").setAttribute("viewBox", [-origin[0], -origin[1], width, height].map((length) => length / scale).join(" "));
  byId("picture").replaceChildren(...elements);

  const side = size * cellSide * scale;
  Object.assign(byId("cells").style, {
    left: `${(100 * origin[0]) / width}%`, top: `${(100 * origin[1]) / height}%`,
    width: `${(100 * side) / width}%`, height: `${(100 * side) / height}%`,
  });
}

/** @param {number} size */
function layCells(size) {
  const rows = Array.from({ length: size }, () => html("div", { role: "row" }));
  for (let index = 0; index < size * size; index++) {
    const [row, column] = [Math.floor(index / size), index % size];
    const cell = html("div", { role: "gridcell", id: cellName(index, size), "data-index": index });
    cell.style.setProperty("--distance", String((row + column) / (2 * size)));
    rows[row].append(cell);
  }
  byId("cells").replaceChildren(...rows);
}

/**
 * @param {Reply["board"]} board
 * @param {number} selected
 * @param {string[]} mistakes
 */
function markCells({ size, regions, givens, entries, notes }, selected, mistakes) {
  const digitAt = (/** @type {number} */ index) => givens[index] || entries[index];
  const region = regions.find((cells) => cells.includes(cellName(selected, size))) ?? [];
  all("#cells [role=gridcell]").forEach((cell, index) => {
    const inLine = index % size === selected % size || Math.floor(index / size) === Math.floor(selected / size);
    const wrong = mistakes.includes(cell.id);
    cell.classList.toggle("peer", inLine || region.includes(cell.id));
    cell.classList.toggle("twin", digitAt(index) > 0 && digitAt(index) === digitAt(selected));
    cell.classList.toggle("mistake", wrong);
    cell.tabIndex = index === selected ? 0 : -1;
    cell.ariaSelected = String(index === selected);
    cell.ariaLabel = [
      cell.id,
      digitAt(index) && sayDigit(digitAt(index)),
      givens[index] && say("given"),
      wrong && say("mistake"),
      notes[index].length && [say("notes"), ...notes[index].map(sayDigit)].join(" "),
    ].filter(Boolean).join(", ");
  });
}
