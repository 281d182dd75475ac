// Reading a layout, whether its ends are the arms of a line, trains or toes.

/** @param {string} tile */
export const halvesOf = (tile) => tile.split("-").map(Number);

/** @param {string} tile */
export const isDouble = (tile) => new Set(halvesOf(tile)).size === 1;

/** @param {Layout} layout @param {End} end */
export const branchAt = (layout, end) => layout.branches.find((branch) => branch.end === end);

/** From the inside outward. @param {Layout} layout @param {End} end */
export const tilesBehind = (layout, end) =>
  branchAt(layout, end)?.tiles ?? layout[/** @type {Arm} */ (end)];

/** The tile that a play on this end continues. @param {Layout} layout @param {End} end @returns {string} */
export function tileAt(layout, end) {
  const parent = branchAt(layout, end)?.parent;
  const last = tilesBehind(layout, end).at(-1)?.tile;
  return last ?? (parent ? tileAt(layout, parent) : (layout.centre ?? ""));
}

/** @param {Layout} layout @param {End} end */
export const numberAt = (layout, end) =>
  tilesBehind(layout, end).at(-1)?.outer ?? halvesOf(tileAt(layout, end))[+(end === "right")];

/** @param {Pick<Picture, "layout" | "fits">} table @param {string} tile @param {End} end */
export function outerHalf({ layout, fits }, tile, end) {
  const [[high, low], number] = [halvesOf(tile), numberAt(layout, end)];
  return fits ? fits[number][tile] : high === number ? low : high;
}

/**
 * The branch that everyone must play on next: a train's double, or an empty toe.
 * @param {Pick<Picture, "layout" | "ends">} table
 */
export function dutyAt({ layout, ends }) {
  const [end, another] = Object.keys(ends);
  const branch = another ? undefined : branchAt(layout, end);
  return branch && isDouble(tileAt(layout, end)) ? branch : undefined;
}
