// An app of the installed package: node app.mjs SCENE URL. It prints what it found, as JSON.

const [scene, url, code] = process.argv.slice(2);

if (scene === "phone") {
  // As in React Native. Node 18's own `json` needs the TextDecoder that is about to go.
  Response.prototype.json = async function () {
    return JSON.parse(Buffer.from(await this.arrayBuffer()));
  };
  delete Response.prototype.body;
  for (const name of ["any", "timeout"]) delete AbortSignal[name];
  for (const name of ["reason", "throwIfAborted"]) delete AbortSignal.prototype[name];
  for (const name of ["crypto", "TextDecoder"]) delete globalThis[name];
}

const { Client, Problem, verifyLog } = await import("doublesix");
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

// With this deal, two seats that choose by rule play the same hand every time.
const pips = [0, 1, 2, 3, 4, 5, 6];
const deal = pips.flatMap((high) => pips.slice(0, high + 1).map((low) => `${high}-${low}`));

async function match() {
  // The pauses between tries pass ten times as fast. The limits on an answer stay as long.
  const later = setTimeout;
  globalThis.setTimeout = (then, ms, ...more) => later(then, ms < 8000 ? ms / 10 : ms, ...more);
  let receipt;
  const client = new Client({ url, onReceipt: (latest) => (receipt = latest) });
  const { token } = await client.signUp({ name: "Ana" });
  const seats = [{ kind: "me" }, { kind: "bot", level: 2 }];
  const plan = { ruleset: "draw", seats, options: { target: 1 }, deals: [deal] };
  const table = await client.host(plan);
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

  async without_crypto() {
    delete globalThis.crypto;
    const warnings = [];
    console.warn = (text) => warnings.push(text);
    const client = await guest();
    const tables = [await client.host(againstABot), await client.host(againstABot)];
    const { items } = await client.listEvents(tables[0].id);
    const sent = items.filter(({ type }) => type === "entropy_added").length;
    return [sent, "entropy" in tables[0].receipt, warnings.length];
  },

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

  async cheated() {
    const client = await guest();
    const table = await client.join(code);
    const raised = await failure(until(table, () => true));
    const { status } = await until(table, () => true);
    await table.leave();
    const given = { keys: await client.listKeys(), receipt: table.receipt };
    return [raised.code, status, (await verifyLog(await client.exportLog(table.id), given)).failure];
  },

  async restarted() {
    const kept = new Map();
    const storing = { onReceipt: (it) => kept.set(it.table_id, it), storedReceipt: (id) => kept.get(id) };
    const [ana, bo, cy] = [await guest(storing), await guest(), await guest()];
    const { id, view } = await ana.host({ ruleset: "cutthroat_draw" });
    const left = await bo.join(view.code);
    await left.leave();
    const tables = [await ana.sit(id), left, await cy.join(view.code), await cy.join(view.code)];
    await Promise.all([tables[0].start(), tables[0].start()]);
    await until(tables[0], ({ status }) => status === "playing");
    await tables[2].leave();
    const [log, keys] = [await ana.exportLog(id), await ana.listKeys()];
    const receipts = [kept.get(id), ...tables.map(({ receipt }) => receipt)];
    const found = await Promise.all(receipts.map((receipt) => verifyLog(log, { keys, receipt })));
    return found.map(({ valid, passed }) => valid && (passed.includes("entropy") ? "in" : "none"));
  },

  async home() {
    const [ana, bo] = [await guest(), await guest()];
    const [{ id }, heard] = [await ana.getMe(), []];
    const seats = [{ kind: "me" }, { kind: "player", player_id: id }];
    let hosted;
    for await (const notice of ana.home()) {
      heard.push(notice?.type ?? null);
      if (notice) break;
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
    const wish = { name: "Friday", ruleset: "draw", options: { target: 1 }, rounds: 2 };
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
    const sheet = (await (await players[1].downloadStandings(id)).text()).slice(0, 4);
    const { events } = await players[0].exportTournament(id);
    return { matches, sheet, entropy: events.flatMap(({ data }) => data.entropy?.length ?? []) };
  },

  async clock() {
    const table = await (await guest()).host({ ...againstABot, turn_seconds: 3600 });
    await until(table, (view) => view.you.legal_moves.length);
    return table.secondsLeft();
  },

  async unreachable() {
    return (await failure(new Client({ url, patience: 1 }).listKeys())).code;
  },

  async deleted() {
    const client = await guest();
    await client.deleteBot((await client.createBot({ name: "Tipsy" })).id);
    return (await client.listBots()).items;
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
