import { Problem } from "../client/api.js";

/**
 * A table's view, or null if its log is too damaged to give one. That is when proof matters most.
 * @param {import("../client/api.js").Api} api @param {string} path @returns {Promise<View | null>}
 */
export async function viewIfSound(api, path) {
  try {
    return await api.send("GET", path, undefined, 2);
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
