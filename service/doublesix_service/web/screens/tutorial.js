// The lesson: a real table, with a coach above it.

import { asPlayer } from "../client/guest.js";
import { forPlayers } from "../client/problem.js";
import { button, el, fill } from "../dom.js";
import { t } from "../language.js";
import { go, idIn } from "../router.js";
import { Problem, sleep } from "../sdk/index.js";
import { sendMove, unsentAt, whyRefused } from "../table/moves.js";
import { Stage } from "../table/stage.js";
import { asking } from "../table/steps.js";

// The next step's button is where the last one was, so it waits out the second tap of a double.
const DOUBLE_TAP_MS = 500;

/** Go to the lesson that the player is in the middle of, or else begin one. @param {Api} api */
export async function openTutorial(api) {
  // Its last steps come after its match has ended.
  const lists = await Promise.all([
    api.listMyTables({ status: "playing", limit: 200 }),
    api.listMyTables({ status: "finished", limit: 1 }),
  ]);
  const begun = lists.flatMap((list) => list.items).find((view) => view.origin === "tutorial");
  const isUnfinished = begun && !(await api.getTutorial(begun.id)).done;
  go({ tutorial: (isUnfinished ? begun : await api.beginTutorial()).id });
}

/** @param {Visit} visit */
export async function tutorial(visit) {
  const api = asPlayer(visit.signal);
  let lesson = await api.getTutorial(idIn(visit, "tutorial"));
  const table = api.follow(lesson.table);
  const stage = new Stage(api, lesson.table, send);
  const words = el("div", { "aria-live": "polite" });
  const action = el("div");
  const coach = el("section", { class: "coach", "aria-label": t("coach.label") }, words, action);

  function show() {
    const { step, steps, title, text, expects } = lesson;
    const next = expects
      ? button(t("coach.continue"), advance, "primary")
      : button(t("coach.choose_a_game"), () => go({}), "primary");
    const heading = el(
      "h2",
      {},
      expects ? title : t("coach.done"),
      el("small", {}, t("coach.step", { step, steps })),
    );
    fill(words, heading, el("p", {}, expects ? text : t("coach.try_a_match")));
    fill(action, expects?.action !== "move" && next);
    coach.ariaBusy = null;
    coach.style.setProperty("--part", `${step / steps}`);
    stage.show(asking(lesson.table, expects?.action === "move"), expects);
    next.focus();
  }

  /** @param {() => Promise<Lesson>} progress */
  async function goOn(progress) {
    coach.ariaBusy = "true";
    fill(action);
    stage.felt.warn();
    stage.show(asking(lesson.table, false));
    try {
      const after = lesson.table.seq;
      lesson = await progress();
      const count = lesson.table.seq - after;
      const { items } =
        count > 0 ? await api.listEvents(table.id, { after, limit: count }) : { items: [] };
      for (const event of items) await stage.act(event);
    } finally {
      show();
    }
  }

  function advance() {
    return goOn(async () => {
      const advancing = api.advanceTutorial(table.id, { step: lesson.step });
      return (await Promise.all([advancing, sleep(DOUBLE_TAP_MS, api.signal)]))[0];
    });
  }

  /** @param {Pick<Move, "tile" | "end">} move */
  function send({ tile, end }) {
    return goOn(async () => {
      try {
        await sendMove(table, { turn: lesson.table.turn?.number ?? 0, tile, end });
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        const isHint = error.code === "not_the_lesson_move";
        stage.felt.warn(isHint ? forPlayers(error) : whyRefused(error, tile));
      }
      return api.getTutorial(table.id);
    });
  }

  stage.felt.element.prepend(coach);
  visit.show(t("coach.title"), stage.felt.element);
  show();
  const unsent = unsentAt(lesson.table);
  if (unsent?.isDue) send(unsent.move);
}
