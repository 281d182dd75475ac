// Every node is built here, and a string only ever becomes text.

import { t } from "./language.js";

/**
 * A function among the attributes is a listener, and false or null leaves one out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | ((event: any) => unknown)>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** An SVG element. @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const kept = children.filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : `${child}`)));
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action, look = "") {
  return el("button", { type: "button", class: look, click: oneAtATime(action) }, label);
}

/** @param {() => unknown} action @param {Child[]} children */
export function form(action, ...children) {
  return el("form", { submit: oneAtATime(action) }, ...children);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/** @param {[value: string | number, label: string][]} options @param {string | number} chosen */
export function choice(options, chosen) {
  const all = options.map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  return el("select", {}, ...all);
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return el("section", { class: "card" }, el("h2", {}, title), ...children);
}

/** @param {Child[]} children */
export function row(...children) {
  return el("div", { class: "row" }, ...children);
}

/** A table whose columns are a rank, a name and then figures. @param {string[]} heads @param {HTMLElement} body */
export function rankings(heads, body) {
  const head = el("tr", {}, ...heads.map((text) => el("th", { scope: "col" }, text)));
  return el("table", { class: "rankings" }, el("thead", {}, head), body);
}

/** @param {string} label @param {string} url */
export function copyable(label, url) {
  const text = el("input", { readonly: true, value: url });
  text.addEventListener("focus", () => text.select());
  // Browsers have no clipboard on plain HTTP to another machine. The link can still be selected.
  const copy = button(t("shell.copy"), async () => {
    await navigator.clipboard.writeText(url);
    copy.textContent = t("shell.copied");
  });
  return row(field(label, text), isSecureContext && copy);
}

/** @param {string} name @param {object} content A file, or else what to save as JSON. */
export function download(name, content) {
  const file =
    content instanceof Blob
      ? content
      : new Blob([JSON.stringify(content)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Gives a function that reads again, and draws only what has changed, so that no button is taken
 * from under a finger.
 * @template Data @param {() => Promise<Data>} read @param {(data: Data) => unknown} draw
 * @param {Data} [shown]
 */
export function refresher(read, draw, shown) {
  let [drawn, latest] = [JSON.stringify(shown), 0];
  return async () => {
    const mine = ++latest;
    const data = await read();
    if (mine !== latest || drawn === JSON.stringify(data)) return;
    drawn = JSON.stringify(data);
    draw(data);
  };
}

/** A second tap does nothing while the first is on its way. @param {() => unknown} action */
function oneAtATime(action) {
  /** @param {Event} event */
  return async (event) => {
    event.preventDefault();
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    try {
      await action();
    } finally {
      control.ariaBusy = null;
    }
  };
}
