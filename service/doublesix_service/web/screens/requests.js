// Who is waiting for the player's answer: to be their friend, or their partner.

import { button, card, el, fill, refresher, row } from "../dom.js";
import { t } from "../language.js";
import { gameName, nameTag } from "../words.js";
import { findOpponent } from "./matchmaking.js";

/** It is hidden while there is none. @param {Api} api @param {() => unknown} [answered] */
export function requestsCard(api, answered) {
  const list = el("ul", { class: "list people", "aria-live": "polite" });
  const element = card(t("friends.requests"), list);

  /** @param {Child} question @param {() => Promise<unknown>} accept @param {() => Promise<unknown>} decline */
  function request(question, accept, decline) {
    /** @param {() => Promise<unknown>} answer */
    const then = (answer) => async () => (await answer(), await refresh(), answered?.());
    const answers = row(
      button(t("friends.accept"), then(accept), "primary"),
      button(t("link.decline"), then(decline)),
    );
    return el("li", {}, el("span", {}, el("span", {}, question)), answers);
  }

  /** @param {PartnerRequest} asked */
  const ofPartner = ({ player_id, name, ruleset, mode }) =>
    request(
      t("friends.wants_partner", { name: nameTag(name), game: gameName(ruleset) }),
      () => findOpponent(api, { ruleset, mode, partner_id: player_id }),
      () => api.declinePartnerRequest(player_id),
    );
  /** @param {Friend} asked */
  const ofFriend = ({ player_id, name }) =>
    request(
      t("friends.wants_friend", { name: nameTag(name) }),
      () => api.addFriend(player_id),
      () => api.removeFriend(player_id),
    );

  const refresh = refresher(
    () =>
      Promise.all([api.listPartnerRequests().all(), api.listFriends({ status: "received" }).all()]),
    ([partners, friends]) => {
      fill(list, ...partners.map(ofPartner), ...friends.map(ofFriend));
      element.hidden = !list.hasChildNodes();
    },
  );
  return { element, refresh };
}
