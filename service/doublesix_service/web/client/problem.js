// A refusal, in words for a player. The API's own sentence is for the developer who sent the
// request, so the page chooses another by the refusal's `message_key`, or else by its `code`.

import { t, wordsFor } from "../language.js";
import { Problem } from "../sdk/index.js";

/** The API's sentences that are meant for a player as they are. */
const FOR_PLAYERS = [
  "lesson_hint",
  "lesson_read_first",
  "hand_end_missing",
  "banned",
  "banned_on_terms",
  "name_like_staff",
  "name_has_banned_word",
  "name_locked",
];

/** A fault that the page itself has found. @param {string} detail */
export const ownProblem = (detail) => new Problem({ code: "page", detail });

/** @param {Problem} problem */
export function forPlayers({ code, messageKey: key, message, params, faults }) {
  if (code === "page" || FOR_PLAYERS.includes(key)) return message;
  if (code === "commitment_changed") return t("link.commitment_changed");
  if (key === "log_damaged") return t("shell.log_damaged", { seq: `${params.seq}` });
  if (code === "unexpected_answer") return t("problem.internal_error");
  const [path, [fault] = []] = Object.entries(faults)[0] ?? [];
  const field = path && (wordsFor(`field.${path}`) ?? wordsFor(`field.${path.split(".")[0]}`));
  const own = fault && wordsFor(`problem.${fault.message_key}`);
  if (own) return own;
  if (field && fault) return whatIsWrong(field, fault);
  return wordsFor(`problem.${key}`) ?? wordsFor(`problem.${code}`) ?? t("shell.refused");
}

/** @param {string} field @param {{message_key: string, params: Record<string, any>}} fault */
function whatIsWrong(field, { message_key: key, params: { least, most } }) {
  if (key === "text_length") return t("shell.wrong_length", { field, least, most });
  if (most !== undefined && least !== undefined)
    return t("shell.out_of_range", { field, least, most });
  return t("shell.wrong_field", { field });
}
