// A refusal, in words for a player. The API's own sentence is for the developer who sent the
// request, so the page chooses another by the refusal's `message_key`, or else by its `code`.

import { t, wordsFor } from "../language.js";

/** The API's sentences that are meant for a player as they are. */
const FOR_PLAYERS = ["lesson_hint", "lesson_read_first", "hand_end_missing", "banned"];

/**
 * @typedef {{message_key: string, params: Record<string, any>}} Said
 * @typedef {{status: number, detail: string, code?: string, message_key?: string,
 *   faults?: Record<string, Said[]>}} Details
 */

/** Its `message` can always be shown. One with no `code` is the page's own, and says its `detail`. */
export class Problem extends Error {
  /** Whether the same request may succeed after a pause. */
  isPassing = false;

  /** @param {Details} details */
  constructor(details, retryAfter = 0) {
    super(forPlayers(details));
    this.status = details.status;
    this.code = details.code;
    this.key = details.message_key;
    this.retryAfter = retryAfter;
  }
}

/** @param {Details} details */
function forPlayers({ code, message_key: key = "", detail, faults = {} }) {
  if (!code || FOR_PLAYERS.includes(key)) return detail;
  const [path, [fault] = []] = Object.entries(faults)[0] ?? [];
  const field = path && (wordsFor(`field.${path}`) ?? wordsFor(`field.${path.split(".")[0]}`));
  const own = fault && wordsFor(`problem.${fault.message_key}`);
  if (own) return own;
  if (field && fault) return whatIsWrong(field, fault);
  return wordsFor(`problem.${key}`) ?? wordsFor(`problem.${code}`) ?? t("shell.refused");
}

/** @param {string} field @param {Said} fault */
function whatIsWrong(field, { message_key: key, params: { least, most } }) {
  if (key === "text_length") return t("shell.wrong_length", { field, least, most });
  if (most !== undefined && least !== undefined)
    return t("shell.out_of_range", { field, least, most });
  return t("shell.wrong_field", { field });
}
