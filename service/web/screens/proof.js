// What the log's verification shows, what it cannot, and the files to check it with.

import { receiptFor } from "../client/storage.js";
import { button, card, copyable, el, fill, row } from "../dom.js";
import { together } from "../words.js";

/** @typedef {import("../client/api.js").Api} Api */

/**
 * @param {Api} api @param {string} tableId @param {Verification} verification @param {string[]} names
 * @param {{practice?: boolean, mayShare: boolean}} table
 */
export async function proof(api, tableId, verification, names, { practice, mayShare }) {
  const { valid, complete, events, failure, entropy_seats } = verification;
  const path = `/tables/${tableId}`;
  const receipt = receiptFor(tableId);
  const isKept = receipt && (await holds(api, receipt));
  const isTrue = valid && isKept !== false;
  const givers = together(entropy_seats.map((seat) => names[seat] ?? `Seat ${seat}`));
  const shared = el("div");

  const findings = [
    failure && [`Event ${failure.seq} fails the ${failure.check} check. ${failure.detail}`],
    valid && [
      `All ${events} events are chained and signed, each deal follows from its seed, and every move keeps the rules.`,
    ],
    valid && !practice && givers.length > 0 && ["The deals have randomness from ", ...givers, "."],
    receipt && [
      `This browser's receipt for event ${receipt.seq} ${isKept ? "is in the log." : "is not in the log, which was rewritten or cut."}`,
    ],
  ];
  const limits = [
    "that the house kept the tiles to itself;",
    practice && "anything about the deals that this practice table's creator fixed;",
    givers.length > 0
      ? "that the house could not choose the deals, unless the last randomness came from an honest player who had seen the commitment;"
      : "that the deals were random, as no player added randomness;",
    !complete && "anything after the log's last event, as the match is not over;",
    "that the times are true.",
  ];
  const share = async () =>
    fill(
      shared,
      copyable("Anyone with this link can watch", here((await api.post(`${path}/shares`)).url)),
    );

  return card(
    "Proof",
    el(
      "p",
      { class: `verdict ${isTrue ? "true" : "false"}` },
      isTrue ? "The log verifies" : "The log does not verify",
    ),
    el("ul", {}, ...findings.map((words) => words && el("li", {}, ...words))),
    isTrue && el("h3", {}, "It does not prove"),
    isTrue && el("ul", {}, ...limits.map((limit) => limit && el("li", {}, limit))),

    ...ownCheck(api, tableId),
    mayShare && button("Share this match", share),
    shared,
  );
}

/** @param {Api} api @param {string} tableId */
export function ownCheck(api, tableId) {
  const receipt = receiptFor(tableId);
  return [
    el("p", {}, "You need not trust the service. Download these, and check them offline."),
    row(
      button("The log", async () =>
        download("log.json", await api.get(`/tables/${tableId}/export`)),
      ),
      button("The keys", async () => download("public-keys.json", await api.get("/keys"))),
      receipt && button("Your receipt", () => download("receipt.json", receipt)),
    ),
    el(
      "code",
      {},
      `doublesix verify log.json --keys public-keys.json${receipt ? " --receipt receipt.json" : ""}`,
    ),
  ];
}

/** From the export, which the service gives even of a damaged log. @param {Api} api @param {Receipt} receipt */
async function holds(api, receipt) {
  const { events } = await api.get(`/tables/${receipt.table_id}/export`);
  return events[receipt.seq - 1]?.hash === receipt.hash;
}

/** @param {string} name @param {object} content */
function download(name, content) {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(content)], { type: "application/json" }),
  );
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The browser knows the page's address, even if a proxy hides it from the service. @param {string} url */
const here = (url) => new URL(url.slice(url.indexOf("#")), location.href).href;
