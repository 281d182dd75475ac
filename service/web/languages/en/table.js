export default /** @type {const} */ ({
  "table.bot": "Level {level}",
});
