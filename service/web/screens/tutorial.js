// The lesson: a real table, with a coach above it.

import { asPlayer } from "../client/guest.js";
import { button, el, fill } from "../dom.js";
import { go, idIn } from "../router.js";
import { Stage } from "../table/stage.js";
import { asking } from "../table/steps.js";

/** Go to the lesson that the player is in the middle of, or else begin one. @param {import("../client/api.js").Api} api */
export async function openTutorial(api) {
  // Its last steps come after its match has ended.
  /** @type {Listing<View>[]} */
  const lists = await Promise.all([
    api.get("/me/tables?status=playing&limit=200"),
    api.get("/me/tables?status=finished&limit=1"),
  ]);
  const begun = lists.flatMap((list) => list.items).find((view) => view.origin === "tutorial");
  const isUnfinished = begun && !(await api.get(`/tutorials/${begun.id}`)).done;
  go({ tutorial: (isUnfinished ? begun : await api.post("/tutorials")).id });
}

/** @param {Visit} visit */
export async function tutorial(visit) {
  const api = asPlayer(visit.signal);
  const path = `/tutorials/${idIn(visit, "tutorial")}`;
  /** @type {Lesson} */
  let lesson = await api.get(path);
  const table = `/tables/${lesson.table.id}`;
  const stage = new Stage(api, lesson.table, send);
  const words = el("div", { "aria-live": "polite" });
  const action = el("div");
  const coach = el("section", { class: "coach", "aria-label": "Coach" }, words, action);

  function show() {
    const { step, steps, title, text, expects } = lesson;
    const next = expects
      ? button("Continue", advance, "primary")
      : button("Choose a game", () => go({}), "primary");
    const heading = el(
      "h2",
      {},
      expects ? title : "That is the lesson",
      el("small", {}, `${step} of ${steps}`),
    );
    fill(words, heading, el("p", {}, expects ? text : "Now try a match of your own."));
    fill(action, expects?.action !== "move" && next);
    coach.ariaBusy = null;
    stage.show(asking(lesson.table, expects?.action === "move"), expects);
    next.focus();
  }

  /** @param {() => Promise<Lesson>} progress */
  async function goOn(progress) {
    coach.ariaBusy = "true";
    fill(action);
    stage.show(asking(lesson.table, false));
    try {
      const after = lesson.table.seq;
      lesson = await progress();
      const count = lesson.table.seq - after;
      const { items } =
        count > 0 ? await api.get(`${table}/events?after=${after}&limit=${count}`) : { items: [] };
      for (const event of items) await stage.act(event);
    } finally {
      show();
    }
  }

  function advance() {
    return goOn(() => api.post(`${path}/advance`, { step: lesson.step }));
  }

  /** @param {Move} move */
  function send({ tile, end }) {
    return goOn(async () => {
      await api.post(`${table}/moves`, { turn: lesson.table.turn?.number, tile, end });
      return api.get(path);
    });
  }

  stage.felt.element.prepend(coach);
  visit.show("Tutorial", stage.felt.element);
  show();
}
