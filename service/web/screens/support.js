// Support's queue of disputes, and finding a table by its room code.

import { Api, Problem } from "../client/api.js";
import { supportKey } from "../client/storage.js";
import { button, card, el, field, form, row } from "../dom.js";
import { go, linkTo } from "../router.js";
import { inWords } from "../words.js";

const STATUSES = ["open", "upheld", "rejected"];

/** @param {Visit} visit @returns {Promise<void>} */
export async function support(visit) {
  if (!supportKey.get()) return signIn(visit, support);
  const api = new Api(supportKey.get(), visit.signal);
  const status = STATUSES.find((each) => each === visit.place.get("support")) ?? "open";
  const list = el("ul", { class: "list" });
  const more = button("More", nextPage);
  const code = el("input", { required: true, autocomplete: "off" });
  let cursor = "";

  async function nextPage() {
    /** @type {Listing<Dispute>} */
    const page = await api.get(`/disputes?status=${status}${cursor}`);
    list.append(...page.items.map(listed));
    cursor = `&cursor=${encodeURIComponent(page.next ?? "")}`;
    more.hidden = page.next === null;
  }
  async function find() {
    const { items } = await api.get(`/tables?code=${encodeURIComponent(code.value)}`);
    if (!items.length) throw new Problem({ status: 0, detail: "No table has that room code." });
    go({ table: items[0].id, support: "" });
  }
  function signOut() {
    supportKey.set("");
    signIn(visit, support);
  }

  try {
    await nextPage();
  } catch (error) {
    if (!(error instanceof Problem && error.code === "unauthenticated")) throw error;
    return signOut();
  }
  const tabs = STATUSES.map((each) =>
    el(
      "a",
      { class: "button", href: linkTo({ support: each }), "aria-current": each === status },
      inWords(each),
    ),
  );
  const queue = card(
    "Disputes, oldest first",
    row(...tabs),
    list.children.length ? list : el("p", { class: "quiet" }, "None."),
    more,
  );
  const finding = card(
    "Find a table",
    form(find, row(field("Room code", code), el("button", {}, "Open"))),
  );
  visit.show(
    "Support",
    el("div", { class: "columns" }, queue, finding),
    button("Sign out", signOut),
  );
}

/** @param {Visit} visit @param {(visit: Visit) => Promise<void>} then */
export function signIn(visit, then) {
  const key = el("input", { type: "password", required: true, autocomplete: "off" });
  async function enter() {
    await new Api(key.value.trim(), visit.signal).get("/disputes?limit=1");
    supportKey.set(key.value.trim());
    await then(visit);
  }
  const asking = form(
    enter,
    row(field("Support key", key), el("button", { class: "primary" }, "Sign in")),
  );
  const hint = el("p", { class: "quiet" }, "It is kept only until this tab is closed.");
  visit.show("Support", el("div", { class: "narrow" }, card("Support", asking, hint)));
  key.focus();
}

/** @param {Dispute} dispute */
function listed({ id, table_id, hand, reason, created_at }) {
  const href = linkTo({ table: table_id, hand, dispute: id, support: "" });
  const when = `Hand ${hand}, ${new Date(created_at).toLocaleString()}`;
  return el(
    "li",
    {},
    el("a", { href }, el("bdi", { class: "reason" }, reason ?? "(erased)"), el("small", {}, when)),
  );
}
