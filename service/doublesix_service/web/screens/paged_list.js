// A list of the API's that is shown a page at a time.

import { button, el } from "../dom.js";
import { t } from "../language.js";

/**
 * Adds the first page to `list`, and gives the button that adds each of the others.
 * @template Item
 * @param {Listing<Item>} listing
 * @param {HTMLElement} list @param {(item: Item) => HTMLElement} draw
 */
export async function pageInto(listing, list, draw) {
  /** @type {string | null} */
  let cursor = null;
  const more = button(t("record.more"), async () => (await addPage())?.querySelector("a")?.focus());

  async function addPage() {
    const { items, next } = await listing.page(cursor);
    const rows = items.map(draw);
    list.append(...rows);
    cursor = next;
    more.hidden = next === null;
    return rows.at(0);
  }

  await addPage();
  return more;
}

/** The list, or a word if it is empty, and its button. @template Item @param {Listing<Item>} listing @param {(item: Item) => HTMLElement} draw */
export async function pageByPage(listing, draw) {
  const list = el("ul", { class: "list" });
  const more = await pageInto(listing, list, draw);
  return [list.children.length ? list : el("p", { class: "quiet" }, t("proof.none")), more];
}
