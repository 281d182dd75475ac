// What was typed and not yet sent. It outlasts a reload, or a look at another hand.

import { drafts } from "../client/storage.js";

/**
 * @template {HTMLTextAreaElement | HTMLSelectElement} Control
 * @param {string} name @param {Control} control
 */
export function drafted(name, control) {
  control.value = drafts.get()[name] ?? control.value;
  control.addEventListener("input", () => drafts.set({ ...drafts.get(), [name]: control.value }));
  return control;
}

/** @param {string[]} names */
export function discard(...names) {
  const others = Object.entries(drafts.get()).filter(([name]) => !names.includes(name));
  drafts.set(Object.fromEntries(others));
}
