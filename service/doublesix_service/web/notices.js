// The two lines at the top of the page.

/** @param {string} id @param {string} text */
function write(id, text) {
  const line = /** @type {HTMLElement} */ (document.getElementById(id));
  if (line.textContent !== text) line.textContent = text;
}

/** @param {string} text */
export const reportConnection = (text) => write("connection", text);

/** An open dialog covers the page, so it has a line of its own. @param {string} text */
export function reportProblem(text) {
  const inDialog = document.querySelector("dialog[open] [role=alert]");
  if (inDialog) inDialog.textContent = text;
  write("problem", inDialog ? "" : text);
}
