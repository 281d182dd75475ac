// What staff can do: ban a player, and void a match.

import { button, choice, el, field, fill, form, row } from "../dom.js";
import { date, duration, t } from "../language.js";
import { warning } from "../proof/warning.js";

const MAX_REASON = 500;
const DAY = 86_400;
const BAN_SECONDS = [DAY, 7 * DAY, 30 * DAY];

const reasonBox = () => el("input", { required: true, maxlength: MAX_REASON });

/** @typedef {Pick<Profile, "id" | "banned" | "ban_reason" | "banned_until">} BanOf */

/** @param {Api} api @param {BanOf} profile */
export function ban(api, profile) {
  const body = el("div", { class: "stack", tabindex: -1 });

  /** @param {import("../sdk/index.js").OperatorChanges} changes */
  async function change(changes) {
    draw(await api.changePlayer(profile.id, changes));
    body.focus();
  }

  /** @param {BanOf} now */
  function draw({ banned, ban_reason, banned_until }) {
    if (!banned) return fill(body, banning());
    fill(
      body,
      warning(
        banned_until
          ? t("moderation.banned_until", { end: date(banned_until) })
          : t("moderation.banned"),
      ),
      ban_reason && el("p", { dir: "auto" }, ban_reason),
      row(button(t("moderation.unban"), () => change({ banned: false }))),
    );
  }

  function banning() {
    const reason = reasonBox();
    const length = choice(
      [
        ...BAN_SECONDS.map((each) => /** @type {[number, string]} */ ([each, duration(each)])),
        [0, t("moderation.for_good")],
      ],
      DAY,
    );
    const sending = form(
      () => {
        const banned_until = +length.value
          ? new Date(api.now() + 1000 * +length.value).toISOString()
          : null;
        return change({ banned: true, ban_reason: reason.value, banned_until });
      },
      row(field(t("moderation.ban_reason"), reason), field(t("moderation.ban_length"), length)),
      el("button", {}, t("moderation.ban")),
    );
    return el("details", {}, el("summary", {}, t("moderation.ban_player")), sending);
  }

  draw(profile);
  return body;
}

/** @param {Api} api @param {string} tableId @param {TableSummary} summary */
export function voiding(api, tableId, { status, voided }) {
  if (status !== "finished") return null;
  if (voided) return warning(t("moderation.is_void"));
  const reason = reasonBox();
  const body = el("div", { tabindex: -1 });
  const sending = form(
    async () => {
      await api.voidTable(tableId, { reason: reason.value });
      fill(body, warning(t("moderation.is_void")));
      body.focus();
    },
    el("p", {}, t("moderation.about_void")),
    field(t("moderation.void_reason"), reason),
    el("button", {}, t("moderation.void")),
  );
  fill(
    body,
    el("details", { class: "card" }, el("summary", {}, t("moderation.void_match")), sending),
  );
  return body;
}
