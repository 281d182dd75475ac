// An app of the installed package: node app.mjs SCENE URL. It prints what it found, as JSON.

const [scene, url] = process.argv.slice(2);

if (scene === "phone") {
  // As in React Native.
  delete Response.prototype.body;
  for (const name of ["any", "timeout"]) delete AbortSignal[name];
  for (const name of ["reason", "throwIfAborted"]) delete AbortSignal.prototype[name];
  for (const name of ["crypto", "TextDecoder"]) delete globalThis[name];
}

const { Client, Problem } = await import("doublesix");
const againstABot = { ruleset: "draw", seats: [{ kind: "me" }, { kind: "bot" }] };
const failure = (call) => call.then(null, (error) => error);

async function guest(options) {
  const client = new Client({ url, ...options });
  await client.signUp();
  return client;
}

async function until(table, isWanted) {
  for await (const { view } of table) if (isWanted(view)) return view;
}

async function match() {
  let receipt;
  const client = new Client({ url, onReceipt: (latest) => (receipt = latest) });
  const { token } = await client.signUp({ name: "Ana" });
  const table = await client.host({ ...againstABot, options: { target: 8 } });
  const [seen, sent, moves] = [[], [], []];
  await table.subscribe(({ events, view }) => {
    seen.push(...events);
    const [move] = view.you.legal_moves;
    if (!move) return;
    sent.push(move.tile);
    // A double tap.
    moves.push(table.play(move.tile, move.end), table.play(move.tile, move.end));
  });
  await Promise.all(moves);
  await client.listEvents(table.id, { limit: 10 }).all();
  return [token, table.id, seen, sent, receipt];
}

const scenes = {
  browser: match,
  phone: match,

  async friends() {
    const [ana, bo] = [await guest(), await guest()];
    const hosted = await ana.host({ ruleset: "block" });
    let tables = [hosted, await bo.join(hosted.view.code)];
    const entropy = [];
    for (const next of [
      async () => [await tables[0].rematch(), await tables[1].rematch()],
      () => Promise.all([ana, bo].map((one) => one.matchmake({ ruleset: "block" }))),
      () => [],
    ]) {
      await until(tables[0], (view) => view.status === "playing");
      await tables[1].leave();
      await Promise.all(tables.map((table) => table.subscribe(() => {})));
      entropy.push((await ana.getHand(tables[0].id, 1)).verification.entropy_seats);
      tables = await next();
    }
    return entropy;
  },

  async home() {
    const [ana, bo] = [await guest(), await guest()];
    const [{ id }, heard] = [await ana.getMe(), []];
    const seats = [{ kind: "me" }, { kind: "player", player_id: id }];
    let hosted;
    for await (const hint of ana.home()) {
      heard.push(hint?.type ?? null);
      if (hint) break;
      hosted = await bo.host({ ruleset: "block", seats });
    }
    const table = await ana.sit(hosted.id);
    table.onEmote = (emote) => (heard.push(emote), table.close());
    await table.subscribe(({ events }) => events.length && hosted.emote("hello"));
    return heard;
  },

  async calls() {
    const client = await guest({ language: "es" });
    const games = client.listRulesets({ rulesets: "all", limit: 4 });
    const refused = await failure(client.createTable({ ruleset: "draw", options: { target: 0 } }));
    const searching = new AbortController();
    const watched = client.with({
      fetch: (to, request) => (to.includes("wait=") && searching.abort(), fetch(to, request)),
    });
    const stopped = await failure(watched.matchmake({ ruleset: "cuban" }, searching.signal));
    return {
      page: (await games).items.length,
      all: (await games.all()).length,
      refused: [refused instanceof Problem, refused.code, Object.keys(refused.errors)],
      stopped: stopped.name,
    };
  },

  async tournament() {
    const players = [await guest(), await guest()];
    const wish = { name: "Friday", ruleset: "block", options: { target: 1 }, rounds: 2 };
    const { id, code } = await players[0].createTournament({ ...wish, format: "swiss" });
    for (const player of players) await player.enterTournament(id, { code });
    const competing = players.map(async (player) => {
      let matches = 0;
      for await (const table of player.compete(id)) {
        for await (const { view } of table) {
          const [move] = view.you.legal_moves;
          if (move) await table.play(move.tile, move.end);
        }
        matches++;
      }
      return matches;
    });
    await players[0].startTournament(id);
    const matches = await Promise.all(competing);
    return { matches, sheet: (await (await players[1].downloadStandings(id)).text()).slice(0, 4) };
  },

  async clock() {
    const table = await (await guest()).host({ ...againstABot, turn_seconds: 3600 });
    await until(table, (view) => view.you.legal_moves.length);
    return table.secondsLeft();
  },

  async busy() {
    const troubles = [];
    const client = await guest({ onTrouble: (now) => troubles.push(now?.problem.status ?? null) });
    const { retryAfter } = await failure(client.getMe());
    const { code } = await failure(client.createBot({ name: "Tipsy" }));
    return { troubles, retryAfter, code, bots: (await client.listBots()).items.length };
  },
};

console.log(JSON.stringify(await scenes[scene]()));
