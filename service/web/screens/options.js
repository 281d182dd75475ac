// A game's options as fields, from the schemas and words that /v1/rulesets gives.

import { choice, el, field } from "../dom.js";

/** @param {Ruleset} game */
export const optionFields = (game) => group("", game.options, game.defaults, game.option_texts);

/**
 * @param {string} prefix @param {Record<string, OptionSchema>} schemas
 * @param {Record<string, any>} defaults @param {OptionText[]} texts
 */
function group(prefix, schemas, defaults, texts) {
  const all = Object.entries(schemas).map(([name, schema]) => ({
    name,
    ...control(prefix + name, schema, defaults[name], texts),
  }));
  return {
    fields: all.flatMap(({ fields }) => fields),
    read: () => Object.fromEntries(all.map(({ name, read }) => [name, read()])),
  };
}

/**
 * @param {string} path @param {OptionSchema} schema @param {any} value @param {OptionText[]} texts
 * @returns {{fields: HTMLElement[], read: () => unknown}}
 */
function control(path, schema, value, texts) {
  if (schema.properties) return group(`${path}.`, schema.properties, value, texts);
  const [{ name, choices }] = texts.filter(({ option }) => option === path);
  if (schema.type === "boolean") {
    const box = el("input", { type: "checkbox", checked: value });
    return {
      fields: [el("label", { class: "check" }, box, name.text)],
      read: () => box.checked,
    };
  }
  if (schema.enum) {
    const select = choice(
      schema.enum.map((each) => [each, choices[each].text]),
      value,
    );
    return { fields: [field(name.text, select)], read: () => select.value };
  }
  const number = el("input", {
    type: "number",
    min: schema.minimum ?? null,
    max: schema.maximum ?? null,
    value,
  });
  return {
    fields: [field(name.text, number)],
    read: () => (number.value ? +number.value : null),
  };
}
