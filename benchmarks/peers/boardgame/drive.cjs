// Seats matches, says "ready", and on a line of input plays them and prints each move's seconds.
// node drive.cjs URL MATCHES MOVES CLIENTS THINKING THINKING, the last two in seconds for each seat
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const url = process.argv[2];
const [matches, moves, clients, ...thinking] = process.argv.slice(3).map(Number);
const next = (socket, event) => new Promise((resolve) => socket.once(event, (...all) => resolve(all)));

async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  const response = await fetch(`${url}/games/count${path}`, { ...request, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function seated() {
  const { matchID } = await post("/create", { numPlayers: 2 });
  const seats = [];
  // Both join before either syncs: a sync writes the seats back as it read them.
  for (const playerID of ["0", "1"]) {
    const joined = await post(`/${matchID}/join`, { playerID, playerName: playerID });
    seats.push({ playerID, credentials: joined.playerCredentials });
  }
  for (const seat of seats) {
    seat.socket = io(`${url}/count`, { transports: ["websocket"], forceNew: true });
    seat.socket.emit("sync", matchID, seat.playerID, seat.credentials, 2);
    await next(seat.socket, "sync");
  }
  return { matchID, seats };
}

async function play({ matchID, seats }) {
  const seconds = [];
  for (let move = 0; move < moves; move++) {
    const pause = thinking[move % 2] * (move ? 0.5 + Math.random() : Math.random());
    if (pause) await sleep(1000 * pause);
    const { socket, playerID, credentials } = seats[move % 2];
    const action = { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID, credentials } };
    const began = performance.now();
    socket.emit("update", action, move, matchID, playerID);
    const updates = await Promise.all(seats.map((seat) => next(seat.socket, "update")));
    if (updates[0][1].G.count !== move + 1) throw new Error(`move ${move} was not made`);
    seconds.push((performance.now() - began) / 1000);
  }
  return seconds;
}

async function main() {
  const waiting = [];
  const seconds = [];
  while (waiting.length < matches) waiting.push(await seated());
  console.log("ready");
  await once(process.stdin, "data");
  const client = async () => {
    while (waiting.length) seconds.push(...(await play(waiting.pop())));
  };
  await Promise.all(Array.from({ length: clients }, client));
  process.stdout.write(`${JSON.stringify(seconds)}\n`);
  await once(process.stdin, "end");
  process.exit();
}

main();
