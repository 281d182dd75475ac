/** @type {Translation<typeof import("../en/home.js").default>} */
export default {};
