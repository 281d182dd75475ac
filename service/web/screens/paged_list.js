// A list of the API's that is shown a page at a time.

import { button } from "../dom.js";
import { t } from "../language.js";

/**
 * Adds the first page to `list`, and gives the button that adds each of the others.
 * @template Item
 * @param {import("../client/api.js").Api} api @param {string} path With a query.
 * @param {HTMLElement} list @param {(item: Item) => HTMLElement} draw
 */
export async function pageInto(api, path, list, draw) {
  let cursor = "";
  const more = button(t("record.more"), async () => (await addPage())?.querySelector("a")?.focus());

  async function addPage() {
    /** @type {Listing<Item>} */
    const { items, next } = await api.get(path + cursor);
    const rows = items.map(draw);
    list.append(...rows);
    cursor = `&cursor=${encodeURIComponent(next ?? "")}`;
    more.hidden = next === null;
    return rows.at(0);
  }

  await addPage();
  return more;
}
