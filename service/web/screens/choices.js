// The controls for a game, a level and a clock. A choice is remembered for the next visit.

import { lastClock, lastLevel } from "../client/storage.js";
import { choice, el, field } from "../dom.js";
import { duration, t } from "../language.js";
import { standing } from "../table/tiles.js";

export const TOP_LEVEL = 10;
const CLOCK_SECONDS = [0, 30, 120, 86_400];
/** @type {Record<string, string[]>} */
const EMBLEMS = {
  draw: ["4-2"],
  block: ["6-0"],
  all_fives: ["5-5"],
  partner_block: ["3-3", "6-3"],
  cutthroat: ["6-6", "1-1"],
};

/** @param {Ruleset} game */
export function emblem(game) {
  const tiles = EMBLEMS[game.ruleset] ?? ["6-6"];
  return el("span", { class: "emblem", "aria-hidden": "true" }, ...tiles.map(standing));
}

export function levelField() {
  const levels = Array.from({ length: TOP_LEVEL }, (_, n) => n + 1);
  return remembered(t("home.level"), lastLevel, levels, (level) => t("table.bot", { level }));
}

export const clockField = () => remembered(t("home.clock"), lastClock, CLOCK_SECONDS, clockName);

/** @param {number | null} seconds */
export const clockName = (seconds) => (seconds ? duration(seconds) : t("home.no_clock"));

/**
 * @param {string} label @param {typeof lastLevel} memory
 * @param {number[]} values @param {(value: number) => string} nameOf
 */
function remembered(label, memory, values, nameOf) {
  const menu = choice(
    values.map((value) => [value, nameOf(value)]),
    memory.get(),
  );
  menu.addEventListener("change", () => memory.set(+menu.value));
  return { element: field(label, menu), read: () => +menu.value };
}
