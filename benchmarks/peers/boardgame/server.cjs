// boardgame.io on PostgreSQL, with a trivial game: node server.cjs SOCKET_FOLDER DATABASE
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [host, database] = process.argv.slice(2);
const game = {
  name: "count",
  disableUndo: true,
  setup: () => ({ count: 0, cells: Array.from({ length: 200 }, (_, n) => `cell${n}`) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { add: ({ G }) => void (G.count += 1) },
};
const db = new PostgresStore({ host, database, username: "doublesix", logging: false });

Server({ games: [game], db, origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`ready http://127.0.0.1:${appServer.address().port}`));
