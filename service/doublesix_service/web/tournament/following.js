// Keeping up with a tournament, and taking its player to each of their tables.

import { knownName, named } from "../client/guest.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { go, linkTo } from "../router.js";
import { codeIn } from "../screens/invitation.js";
import { sleep, unless } from "../sdk/index.js";

const WAIT_SECONDS = 25;
const READING_MS = 8000;
const A_PAGE = 200;
// A big field's results come thick and fast, and all its players are looking.
const PAUSE_MS_AN_ENTRY = 20;

/** So that one who comes back from their table is not sent there again. */
const visited = new Set();

/** The tournament that a link names by its id or its code. @param {Visit} visit @param {string} name */
export async function linked({ signal, place }, name) {
  const known = await knownName(signal);
  const api = await named(signal, "");
  const given = place.get(name) ?? "";
  const asking = /^[\w-]{36}$/.test(given)
    ? api.getTournament(given)
    : api.getTournamentByCode(codeIn(given, name));
  return { api, known, first: await asking.catch(unless("not_found")) };
}

/** It, and then each later state of it. @param {Api} api @param {Tournament} now */
export async function* changes(api, now) {
  for (;;) {
    yield now;
    const query = { code: now.code ?? undefined, after: now.seq, wait: WAIT_SECONDS };
    await sleep(now.entry_count * PAUSE_MS_AN_ENTRY, api.signal);
    now = await api.getTournament(now.id, query);
  }
}

/** Of one round, or of all in a knockout. @param {Api} api @param {Tournament} now @param {number} round @returns {Promise<Results>} */
export async function resultsOf(api, now, round) {
  const query = { code: now.code ?? undefined, limit: A_PAGE };
  const ofRound = now.format === "knockout" ? query : { ...query, round };
  const pairings = round ? await api.listPairings(now.id, ofRound).all() : [];
  // Read second, so that it has every entry that is paired.
  return { pairings, standings: await api.listStandings(now.id, query).all() };
}

/** Joining is checking in, so it waits until somebody is looking. @param {string | null | undefined} tableId */
export function takeTo(tableId) {
  if (!tableId || visited.has(tableId) || document.hidden) return;
  visited.add(tableId);
  go({ play: tableId });
}

/** @param {string} tableId */
export const noteVisit = (tableId) => visited.add(tableId);

/** From the end of one match to the next, with time to read the result. @param {Api} api @param {string} id */
export async function awaitNextRound(api, id) {
  await sleep(READING_MS, api.signal);
  let now = await api.getTournament(id);
  const goIfDue = () => takeTo(now.you?.table_id);
  document.addEventListener("visibilitychange", goIfDue, { signal: api.signal });
  for await (now of changes(api, now)) {
    if (now.ended_at) return;
    goIfDue();
  }
}

/** Null for a table of no tournament. @param {View} view */
export function backToTournament({ tournament_id }, look = "") {
  const link = { class: `button ${look}`, href: linkTo({ tournament: tournament_id }) };
  return tournament_id ? el("a", link, t("tournament.back")) : null;
}
