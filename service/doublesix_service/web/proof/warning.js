// What stands beside anything that comes from a log at or after the event where it fails.

import { el } from "../dom.js";

/** @param {string} text */
export const warning = (text) => el("p", { class: "warning" }, text);

/** For a line in a list. @param {string} text */
export const warningTag = (text) => el("span", { class: "warning-tag" }, text);
