// Checking a saved export in this browser. The file is sent nowhere.

import { Api } from "../client/api.js";
import { receiptFor } from "../client/storage.js";
import { card, el, field, fill } from "../dom.js";
import { t } from "../language.js";
import { checkLog, checksMade } from "../proof/device.js";
import { headlineFor } from "../proof/verdict.js";
import { warning } from "../proof/warning.js";
import { Problem } from "../sdk/index.js";

const MOST_MIB = 64;

/** @param {Visit} visit */
export async function verify({ signal, show }) {
  const api = new Api(null, signal);
  const outcome = el("div", { class: "stack", role: "status" });
  /** @type {File | undefined} */
  let latest;

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    latest = file;
    fill(outcome, el("p", { class: "quiet" }, t("device.checking")));
    const found = await findingsIn(api, file);
    if (latest === file) fill(outcome, el("h3", {}, el("bdi", {}, file.name)), ...found);
  }

  const chooser = el("input", { type: "file", change: (event) => take(event.target.files[0]) });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener(
    "drop",
    (event) => {
      event.preventDefault();
      take(event.dataTransfer?.files[0]);
    },
    { signal },
  );
  const title = t("device.check_a_file");
  const about = el("p", {}, t("device.about_files"));
  const page = card(title, about, field(t("device.file"), chooser), outcome);
  show(title, el("div", { class: "narrow" }, page), el("a", { href: "#" }, t("shell.back")));
}

/** @param {Api} api @param {File} file @returns {Promise<Child[]>} */
async function findingsIn(api, file) {
  if (file.size > MOST_MIB << 20) return [warning(t("device.too_large", { mib: MOST_MIB }))];
  try {
    const text = await file.text();
    const found = await checkLog(api, text, receiptFor(JSON.parse(text)?.table_id));
    if (!found) return [checksMade(found)];
    const { failure, events } = found;
    if (failure?.check !== "receipt" || failure.seq <= events)
      return [headlineFor(found), checksMade(found)];
    const advice = t("device.download_again", { last: events, seq: failure.seq });
    return [el("p", { class: "verdict unproven" }, t("device.stops_short")), el("p", {}, advice)];
  } catch (error) {
    if (error instanceof SyntaxError) return [warning(t("device.not_json"))];
    if (!(error instanceof Problem && error.code === "unusable_file")) throw error;
    const isAmbiguous = error.messageKey === "json_member_twice";
    return [warning(t(isAmbiguous ? "device.member_twice" : "device.not_a_log"))];
  }
}
