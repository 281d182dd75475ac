// What staff can do: ban a player, and void a match.

import { button, choice, el, field, fill, form, row } from "../dom.js";
import { date, duration, t } from "../language.js";
import { warning } from "../proof/warning.js";

const MAX_REASON = 500;
const DAY = 86_400;
const BAN_SECONDS = [DAY, 7 * DAY, 30 * DAY];

const reasonBox = () => el("input", { required: true, maxlength: MAX_REASON });

/** @param {Api} api @param {Profile} profile */
export function ban(api, profile) {
  const body = el("div", { class: "stack", tabindex: -1 });

  /** @param {import("../sdk/index.js").OperatorChanges} changes */
  async function change(changes) {
    draw(await api.changePlayer(profile.id, changes));
    body.focus();
  }

  /** @param {Profile} now */
  function draw({ banned, ban_reason, banned_until }) {
    if (!banned) return fill(body, banning());
    fill(
      body,
      warning(
        banned_until ? t("desk.banned_until", { end: date(banned_until) }) : t("desk.banned"),
      ),
      ban_reason && el("p", { dir: "auto" }, ban_reason),
      row(button(t("desk.unban"), () => change({ banned: false }))),
    );
  }

  function banning() {
    const reason = reasonBox();
    const length = choice(
      [
        ...BAN_SECONDS.map((each) => /** @type {[number, string]} */ ([each, duration(each)])),
        [0, t("desk.for_good")],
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
      row(field(t("desk.ban_reason"), reason), field(t("desk.ban_length"), length)),
      el("button", {}, t("desk.ban")),
    );
    return el("details", {}, el("summary", {}, t("desk.ban_player")), sending);
  }

  draw(profile);
  return body;
}

/** @param {Api} api @param {View} view */
export function voiding(api, view) {
  if (view.status !== "finished") return null;
  if (view.voided) return warning(t("desk.is_void"));
  const reason = reasonBox();
  const body = el("div", { tabindex: -1 });
  const sending = form(
    async () => {
      await api.voidTable(view.id, { reason: reason.value });
      fill(body, warning(t("desk.is_void")));
      body.focus();
    },
    el("p", {}, t("desk.about_void")),
    field(t("desk.void_reason"), reason),
    el("button", {}, t("desk.void")),
  );
  fill(body, el("details", { class: "card" }, el("summary", {}, t("desk.void_match")), sending));
  return body;
}
