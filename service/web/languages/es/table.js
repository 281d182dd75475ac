/** @type {Translation<typeof import("../en/table.js").default>} */
export default {
  "table.bot": "Nivel {level}",
};
