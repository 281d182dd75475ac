// A game's options as a form and in words, from the schemas and texts that /v1/rulesets gives.

import { ownProblem } from "../client/problem.js";
import { lastOptions } from "../client/storage.js";
import { button, choice, el, field, fill } from "../dom.js";
import { number, t } from "../language.js";

/** One value to choose. `path` leads to it through the groups that it is in. @typedef {OptionText & {path: string[], schema: OptionSchema}} Option */

/** All but `players`, which is shown as the table's seats. @param {Ruleset} game @returns {Option[]} */
function optionsOf(game) {
  return game.option_texts.flatMap((text) => {
    const path = text.option.split(".");
    /** @type {OptionSchema} */
    let schema = { type: "object", properties: game.options };
    for (const name of path) schema = schema.properties?.[name] ?? schema;
    return schema.properties || text.option === "players" ? [] : [{ ...text, path, schema }];
  });
}

/** @param {Option} option @param {any} values */
const valueOf = ({ path }, values) => path.reduce((group, name) => group?.[name], values);

/** Each option's name and value. @param {Ruleset} game @param {object} values @returns {[string, string][]} */
export function optionsInWords(game, values) {
  return optionsOf(game).map((option) => {
    const value = valueOf(option, values);
    if (typeof value === "boolean") return [option.name.text, value ? t("home.yes") : t("home.no")];
    if (Array.isArray(value)) return [option.name.text, value.join(", ") || t("home.no")];
    return [option.name.text, option.choices[value]?.text ?? number(value)];
  });
}

/** `read` gives the options to send, or else shows the field that is wrong. @param {Ruleset} game */
export function optionsForm(game) {
  const [fields, changed] = [el("div", { class: "options" }), el("span", { class: "badge" })];
  const element = el(
    "details",
    { input: remember },
    el("summary", {}, t("home.options"), " ", changed),
    fields,
  );
  /** @type {ReturnType<typeof control>[]} */
  let controls = [];

  /** @param {object | undefined} values */
  function draw(values) {
    controls = optionsOf(game).map((option) => control(option, game.defaults, values));
    const reset = button(t("home.reset"), () => draw(game.defaults));
    fill(fields, ...controls.map((each) => each.element), reset);
    remember();
  }

  function chosen() {
    const values = structuredClone(game.defaults);
    for (const { option, input, read } of controls) {
      const group = option.path.slice(0, -1).reduce((outer, name) => outer[name], values);
      const isGiven = input.value || option.schema.items;
      if (input.validity.valid && isGiven) group[option.path[option.path.length - 1]] = read();
    }
    return values;
  }

  function remember() {
    const values = chosen();
    lastOptions.set({ ...lastOptions.get(), [game.ruleset]: values });
    changed.textContent = t("home.changed");
    changed.hidden = JSON.stringify(values) === JSON.stringify(game.defaults);
  }

  // The API would refuse the same values, but it names an option as a program does.
  function read() {
    const wrong = controls.find(({ input }) => !input.validity.valid);
    if (!wrong) return chosen();
    element.open = true;
    wrong.input.focus();
    const { name, schema } = wrong.option;
    const { minimum, maximum } = schema.items ?? schema;
    const limits = { field: name.text, least: Number(minimum), most: Number(maximum) };
    const detail = schema.items
      ? t("shell.wrong_list", { ...limits, longest: Number(schema.maxItems) })
      : t("shell.out_of_range", limits);
    throw ownProblem(detail);
  }

  draw(lastOptions.get()[game.ruleset]);
  return { element, read };
}

/** @param {Option} option @param {object} defaults @param {object | undefined} values */
function control(option, defaults, values) {
  const { name, choices, schema } = option;
  const usual = valueOf(option, defaults);
  const value = valueOf(option, values) ?? usual;
  if (schema.type === "boolean") {
    const input = el("input", { type: "checkbox", checked: value });
    const element = el("label", { class: "check" }, input, name.text);
    return { option, element, input, read: () => input.checked };
  }
  if (schema.enum) {
    const input = choice(
      schema.enum.map((each) => [each, choices[each].text]),
      value,
    );
    return { option, element: field(name.text, input), input, read: () => input.value };
  }
  if (schema.items) {
    const { input, read } = numbersInput(schema, value);
    return { option, element: field(name.text, input), input, read };
  }
  const input = el("input", {
    type: "number",
    min: schema.minimum ?? null,
    max: schema.maximum ?? null,
    placeholder: usual,
    value,
  });
  return { option, element: field(name.text, input), input, read: () => +input.value };
}

/** Whole numbers, with commas or spaces between them. @param {OptionSchema} schema @param {number[]} value */
function numbersInput({ items, maxItems = Infinity }, value) {
  const input = el("input", { value: value.join(", "), placeholder: t("home.numbers") });
  const read = () =>
    input.value
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
  /** @param {number} each */
  const fits = (each) =>
    Number.isInteger(each) && each >= Number(items?.minimum) && each <= Number(items?.maximum);
  input.addEventListener("input", () => {
    const isRight = read().length <= maxItems && read().every(fits);
    input.setCustomValidity(isRight ? "" : t("home.numbers"));
  });
  return { input, read };
}
