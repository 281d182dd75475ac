// A game's options as fields, from the schemas that /v1/rulesets gives.

import { choice, el, field } from "../dom.js";
import { inWords } from "../words.js";

/** @type {Record<string, string>} */
const LABELS = {
  target: "Score to win",
  blocked_score: "A blocked hand scores",
  opponents: "The other side's pips",
  difference: "The difference",
  win_mid_hand: "Reaching the score wins at once",
  ducks: "Ducks: end once everyone has won a round",
  double_or_nothing: "Double or Nothing after a tie",
  key: "Bonus for a key",
  block_won: "Bonus for a block won",
  block_lost: "Bonus for a block lost",
};

/** @param {string} name */
const labelOf = (name) => LABELS[name] ?? inWords(name);

/** @param {Record<string, OptionSchema>} schemas @param {Record<string, any>} defaults */
export function optionFields(schemas, defaults) {
  const all = Object.entries(schemas).map(([name, schema]) => ({
    name,
    ...control(name, schema, defaults[name]),
  }));
  return {
    fields: all.flatMap(({ fields }) => fields),
    read: () => Object.fromEntries(all.map(({ name, read }) => [name, read()])),
  };
}

/**
 * @param {string} name @param {OptionSchema} schema @param {any} value
 * @returns {{fields: HTMLElement[], read: () => unknown}}
 */
function control(name, schema, value) {
  if (schema.properties) return optionFields(schema.properties, value);
  if (schema.type === "boolean") {
    const box = el("input", { type: "checkbox", checked: value });
    return {
      fields: [el("label", { class: "check" }, box, labelOf(name))],
      read: () => box.checked,
    };
  }
  if (schema.enum) {
    const select = choice(
      schema.enum.map((each) => [each, labelOf(each)]),
      value,
    );
    return { fields: [field(labelOf(name), select)], read: () => select.value };
  }
  const number = el("input", {
    type: "number",
    min: schema.minimum ?? null,
    max: schema.maximum ?? null,
    value,
  });
  return {
    fields: [field(labelOf(name), number)],
    read: () => (number.value ? +number.value : null),
  };
}
