import { Problem } from "../sdk/index.js";

/**
 * A table's view, or null if its log is too damaged to give one. That is when proof matters most.
 * @param {Api} api @param {string} tableId @param {number} [at]
 */
export async function viewIfSound(api, tableId, at) {
  /** @param {import("../sdk/index.js").Trouble | null} trouble */
  function onTrouble(trouble) {
    if (trouble?.problem.status && trouble.tries > 1) throw trouble.problem;
  }
  try {
    return await api.with({ onTrouble }).getTable(tableId, { at });
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
