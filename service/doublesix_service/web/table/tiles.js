// A tile, in SVG.

import { shape } from "../dom.js";
import { spoken } from "../words.js";
import { halvesOf } from "./layout.js";

// Places in a three by three grid, by rows, on a tile that lies on its side.
const PIPS = ["", "4", "26", "246", "0268", "02468", "012678", "0124678", "01235678", "012345678"];

/** @param {string} tile @param {number[]} halves @param {boolean} upright @param {boolean} inFigures */
function drawn(tile, halves, upright, inFigures) {
  /** @param {number} along @param {number} across */
  const at = (along, across) => (upright ? [40 - across, along] : [along, across]);
  const [width, height] = upright ? [40, 80] : [80, 40];
  const svg = shape("svg", {
    class: "tile",
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": spoken(tile),
  });
  svg.append(
    shape("rect", { x: 1, y: 1, width: width - 2, height: height - 2, rx: 5 }),
    shape("path", { d: `M${at(40, 6)}L${at(40, 34)}` }),
  );
  halves.forEach((number, half) => {
    if (inFigures || number >= PIPS.length) {
      const [x, y] = at(40 * half + 20, 20);
      svg.appendChild(shape("text", { x, y, "data-pips": number })).append(`${number}`);
      return;
    }
    for (const place of [...PIPS[number]].map(Number)) {
      const [cx, cy] = at(40 * half + 10.5 + 9.5 * (place % 3), 10.5 + 9.5 * Math.floor(place / 3));
      svg.append(shape("circle", { cx, cy, r: 3.9, "data-pips": number }));
    }
  });
  return svg;
}

/** As it is held. @param {string} tile */
export const standing = (tile, inFigures = false) => drawn(tile, halvesOf(tile), true, inFigures);

/** With its outer half to the right. @param {string} tile @param {number} outer */
export function lying(tile, outer, inFigures = false) {
  const [high, low] = halvesOf(tile);
  return drawn(tile, [high + low - outer, outer], false, inFigures);
}
