// The English catalogues decide which keys there are, and which parameters each takes.

type English = typeof import("./en/shell.js").default &
  typeof import("./en/home.js").default &
  typeof import("./en/table.js").default &
  typeof import("./en/proof.js").default &
  typeof import("./en/fair_play.js").default &
  typeof import("./en/friends.js").default &
  typeof import("./en/tournaments.js").default;
type Key = keyof English;

/** A sentence, or its forms by the parameter `count`. */
type Wording = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
type Translation<Area> = Record<keyof Area, Wording>;

type Slots<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Slots<Rest>
  : Text extends { other: infer Other }
    ? "count" | Slots<Other>
    : never;
type Params<K extends Key, Value> = [Slots<English[K]>] extends [never]
  ? [params?: {}]
  : [params: Record<Slots<English[K]>, Value>];
type Param = string | number | Node | (string | Node)[];

interface Translate {
  <K extends Key>(key: K, ...params: Params<K, string | number | string[]>): string;
  <K extends Key>(key: K, ...params: Params<K, Param>): string | DocumentFragment;
}
