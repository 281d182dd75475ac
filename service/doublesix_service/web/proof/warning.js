// What stands beside anything that comes from a log at or after the event where it fails.

import { el } from "../dom.js";
import { t } from "../language.js";

/** @param {string} text */
export const warning = (text) => el("p", { class: "warning" }, text);

/** A log that could not be checked was not altered, for all that we know. @param {Verification} found @param {"result" | "table"} part */
export const doubt = ({ failure }, part) =>
  warning(failure ? t(`proof.doubt_${part}`) : t("proof.unchecked"));

/** For a line in a list. @param {string} text */
export const warningTag = (text) => el("span", { class: "warning-tag" }, text);
