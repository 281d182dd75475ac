// The checks that this browser makes for itself, without taking the service's word.

import { receiptFor } from "../client/storage.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { Problem, verifyLog } from "../sdk/index.js";

const CHECKS = /** @type {const} */ (["chain", "signature", "entropy", "deal", "receipt"]);

/** The last table's, so that going from hand to hand fetches its log once. */
let last = { of: "", found: /** @type {LogCheck | null} */ (null) };

/**
 * Null where the browser cannot. `state` tells one state of the log from another.
 * @param {Api} api @param {string} tableId @param {unknown} state
 */
export async function checkTable(api, tableId, state) {
  // Read first, since play goes on: a receipt from after the export would not be in it.
  const receipt = receiptFor(tableId);
  const of = JSON.stringify([tableId, state, receipt]);
  if (last.of !== of)
    last = { of, found: await checkLog(api, await api.exportLog(tableId), receipt) };
  return last.found;
}

/** Against the service's keys. @param {Api} api @param {unknown} log @param {Receipt} [receipt] */
export async function checkLog(api, log, receipt) {
  try {
    return await verifyLog(log, { keys: await api.listKeys(), receipt });
  } catch (error) {
    if (error instanceof Problem && error.code === "no_webcrypto") return null;
    throw error;
  }
}

/** @param {LogCheck | null} found */
export function checksMade(found) {
  if (!found) return el("p", {}, t("device.cannot"));
  const { passed, failure, fixedDeals } = found;
  const lines = CHECKS.map((check) => {
    const name = t(`device.check_${check}`);
    if (passed.includes(check)) return el("li", { class: "passed" }, t("device.passed", { name }));
    if (failure?.check === check)
      return el("li", { class: "failed" }, t("device.failed", { name, seq: failure.seq }));
    return el("li", {}, failure ? t("device.not_reached", { name }) : t(`device.without_${check}`));
  });
  return el(
    "ul",
    { class: "checks" },
    ...lines,
    failure?.check === "entropy" && el("li", {}, t("device.about_entropy")),
    fixedDeals > 0 && el("li", {}, t("device.fixed", { count: fixedDeals })),
    el("li", {}, t("device.without_rules")),
  );
}
