// What the log's verification shows, what it cannot, and the files to check it with.

import { receiptFor } from "../client/storage.js";
import { button, download, card, el, fill, row } from "../dom.js";
import { t, wordsFor } from "../language.js";
import { Problem } from "../sdk/index.js";
import { nameTag } from "../words.js";
import { checksMade, checkTable } from "./device.js";

const WORST_FIRST = /** @type {const} */ (["failed", "unknown", "unproven"]);

/**
 * @param {Api} api @param {string} tableId @param {Verification} verification
 * @param {import("./sitters.js").Sitters} sitters @param {boolean} isPractice
 */
export async function verdict(api, tableId, verification, sitters, isPractice) {
  const { valid, complete, events, failure, unchecked } = verification;
  const receipt = receiptFor(tableId);
  const kept = receipt && (await standingOf(api, receipt, verification));
  const isFalse = !!failure || kept === "missing";
  const givers = verification.entropy_seats.map((seat) => nameTag(sitters.ownerOf(seat)));

  const findings = [
    failure && t("proof.fails_from", { seq: failure.seq }),
    failure && `${wordsFor(`proof.fails.${failure.check}`) ?? ""} ${failure.detail}`,
    unchecked?.detail,
    valid && t("proof.all_hold", { events }),
    valid && !isPractice && givers.length > 0 && t("proof.randomness_from", { givers }),
    kept && t(`proof.receipt_${kept}`, { seq: receipt.seq }),
  ];
  const limits = [
    t("proof.limit.secrecy"),
    isPractice && t("proof.limit.practice"),
    givers.length > 0 ? t("proof.limit.last_randomness") : t("proof.limit.no_randomness"),
    !complete && t("proof.limit.unfinished"),
    t("proof.limit.times"),
  ];
  const headline = isFalse
    ? headlineFor({ verdict: "failed", complete })
    : el("p", { class: "verdict" }, t("device.checking"));
  const own = el("div");
  /** The worse of the service's verdict and this device's. @param {LogCheck | null} found */
  function conclude(found) {
    const both = [isFalse ? "failed" : verification.verdict, found?.verdict ?? "unproven"];
    const worse = WORST_FIRST.find((each) => both.includes(each)) ?? "verified";
    headline.replaceWith(headlineFor({ verdict: worse, complete }));
  }
  checkTable(api, tableId, verification).then(
    (found) => {
      fill(own, checksMade(found));
      conclude(found);
    },
    (error) => {
      if (error instanceof Problem) fill(own, el("p", {}, t("device.no_log")));
      conclude(null);
    },
  );
  return card(
    t("proof.proof"),
    headline,
    el("h3", {}, t("device.title")),
    own,
    el("h3", {}, t("device.service_says")),
    bullets(findings),
    !isFalse && el("h3", {}, t("proof.does_not_prove")),
    !isFalse && bullets(limits),
    ...ownCheck(api, tableId, complete),
  );
}

/** @param {Pick<LogCheck, "verdict" | "complete">} found */
export function headlineFor({ verdict, complete }) {
  const isCutShort = verdict === "unproven" && !complete;
  const words = isCutShort ? t("proof.verdict_incomplete") : t(`proof.verdict_${verdict}`);
  return el("p", { class: `verdict ${verdict}` }, words);
}

/** @param {Api} api @param {string} tableId */
export function ownCheck(api, tableId, hasEnded = false) {
  const receipt = receiptFor(tableId);
  const options = [receipt && " --receipt receipt.json", hasEnded && " --inclusion inclusion.json"];
  return [
    el("p", {}, t("proof.check_it")),
    row(
      button(t("proof.the_log"), async () => download("log.json", await api.exportLog(tableId))),
      button(t("proof.the_keys"), async () => download("public-keys.json", await api.listKeys())),
      receipt && button(t("proof.your_receipt"), () => download("receipt.json", receipt)),
      hasEnded &&
        button(t("proof.the_inclusion"), async () =>
          download("inclusion.json", await api.getInclusion(tableId)),
        ),
    ),
    el("code", {}, "doublesix verify log.json --keys public-keys.json", ...options),
    el("a", { href: "#verify" }, t("device.check_a_file")),
  ];
}

/**
 * An altered event leaves the stored hashes as they were. So a hash that matches means nothing
 * unless the chain holds all the way to it.
 * @param {Api} api @param {Receipt} receipt @param {Verification} verification
 */
async function standingOf(api, receipt, { failure }) {
  const isBroken = failure && ["chain", "signature"].includes(failure.check);
  if (isBroken && failure.seq <= receipt.seq) return "unreached";
  // A false log may not replay, and only its export can be read without that.
  const event = failure
    ? (await api.exportLog(receipt.table_id)).events[receipt.seq - 1]
    : (await api.listEvents(receipt.table_id, { after: receipt.seq - 1, limit: 1 })).items[0];
  return event?.hash === receipt.hash ? "held" : "missing";
}

/** @param {Child[]} lines */
const bullets = (lines) => el("ul", {}, ...lines.map((line) => line && el("li", {}, line)));
