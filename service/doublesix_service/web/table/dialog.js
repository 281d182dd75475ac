// What opens over the table.

import { el } from "../dom.js";

/**
 * It takes the place of any other, and is removed once closed. Its heading names it, and its first
 * button has the focus.
 * @param {HTMLElement} host @param {string} look @param {Child[]} children
 */
export function openDialog(host, look, ...children) {
  host.querySelector("dialog")?.close();
  const dialog = el(
    "dialog",
    { class: look, close: (event) => event.target.remove() },
    ...children,
  );
  dialog.ariaLabel = dialog.querySelector("h2")?.textContent ?? null;
  host.prepend(dialog);
  dialog.showModal();
  dialog.querySelector("button")?.focus({ preventScroll: true });
  dialog.scrollTop = 0;
  return dialog;
}
