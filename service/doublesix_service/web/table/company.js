// The other people at a table: emotes during the match, and asking to be friends after it.

import { emotesMuted, player } from "../client/storage.js";
import { button, el, row } from "../dom.js";
import { t } from "../language.js";
import { nameTag } from "../words.js";
import { openDialog } from "./dialog.js";
import { namesOf } from "./seats.js";

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

/** @param {View} view */
export const otherPeople = ({ seats }) =>
  seats.filter(({ kind, player_id }) => kind === "player" && player_id !== player.get()?.id);

/** Shows the table's emotes in `host`. The button sends one, or mutes them. @param {Api} api @param {LiveTable} table @param {HTMLElement} host */
export function emoteButton(api, table, host) {
  /** @type {Promise<import("../sdk/index.js").Emote[]> | undefined} */
  let known;
  const emotes = () => (known ??= api.listEmotes().all());
  const bubbles = el("div", { class: "bubbles", role: "log" });
  host.querySelector(".felt")?.append(bubbles);

  table.onEmote = async ({ seat, emote }) => {
    if (emotesMuted.get() && seat !== table.view.you?.seat) return;
    const text = (await emotes()).find((each) => each.emote === emote)?.text ?? emote;
    const bubble = el("p", {}, nameTag(namesOf(table.view.seats)[seat]), " ", text);
    bubbles.append(bubble);
    if (bubbles.children.length > MOST_SHOWN) bubbles.firstChild?.remove();
    setTimeout(() => bubble.remove(), SHOWN_MS);
  };

  async function choose() {
    const offered = table.view.you ? await emotes() : [];
    const sends = offered.map(({ emote, text }) =>
      button(text, () => (dialog.close(), table.emote(emote))),
    );
    const mute = el("input", {
      type: "checkbox",
      checked: emotesMuted.get(),
      change: (event) => emotesMuted.set(event.target.checked),
    });
    const dialog = openDialog(
      host,
      "question",
      el("h2", {}, t("emotes.title")),
      row(...sends),
      el("label", { class: "check" }, mute, t("emotes.mute")),
      row(button(t("result.close"), () => dialog.close())),
    );
  }
  return button(t("emotes.say"), choose);
}

/** A button for each who is no friend yet. @param {Api} api @param {View} view */
export function friendButtons(api, view) {
  const buttons = el("div", { class: "row befriend" });
  const others = otherPeople(view).filter(({ name }) => name);
  async function offer() {
    const known = await api.listFriends({ limit: 200 }).all();
    for (const { player_id, name } of others) {
      if (known.some((each) => each.player_id === player_id && each.status !== "received"))
        continue;
      const ask = button("", async () => {
        await api.addFriend(player_id ?? "");
        ask.replaceWith(
          el("span", { role: "status" }, t("friends.asked", { name: nameTag(name ?? "") })),
        );
      });
      ask.append(el("span", {}, t("friends.add_named", { name: nameTag(name ?? "") })));
      buttons.append(ask);
    }
  }
  if (others.length) offer();
  return buttons;
}
