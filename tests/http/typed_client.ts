// `make lint` compiles this against the types that openapi-typescript makes of openapi.yaml.

import type { components } from "../../build/api";

type Schemas = components["schemas"];

export function pointsOf(event: Schemas["FeedEvent"] | Schemas["Event"] | Schemas["Step"]): number {
  switch (event.type) {
    case "tile_played":
      // @ts-expect-error: only a hand's end has pips.
      event.data.pips;
      return event.data.points;
    case "hand_ended":
      return event.data.points.length;
    case "a_type_of_a_later_release":
    default:
      return 0;
  }
}

export const status: Schemas["View"]["status"] = "a_status_of_a_later_release";
export const code: Schemas["Problem"]["code"] = "a_code_of_a_later_release";
// @ts-expect-error: a request takes only the values that are listed.
export const game: Schemas["NewTable"]["ruleset"] = "chess";
