/** @type {Translation<typeof import("../en/proof.js").default>} */
export default {};
