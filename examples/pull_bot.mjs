// A bot that needs no address of its own: node pull_bot.mjs http://127.0.0.1:8000 BOT_TOKEN
const [url, token] = process.argv.slice(2);

// Take points if there are any, and otherwise shed the heaviest tile.
function choose(view) {
  const worth = ({ tile, points }) => 100 * points + Number(tile[0]) + Number(tile[2]);
  return view.you.legal_moves.reduce((best, move) => (worth(move) > worth(best) ? move : best));
}

async function api(path, body) {
  const response = await fetch(`${url}/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(35_000),
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.detail), { code: answer.code });
  return answer;
}

while (true) {
  try {
    for (const view of (await api("/me/turns?wait=25")).items) {
      const { tile, end } = choose(view);
      await api(`/tables/${view.id}/moves`, { turn: view.turn.number, tile, end });
    }
  } catch (error) {
    // Any move is safe to send again, so the cure for everything else is to ask again.
    console.error(error.message);
    if (["unauthenticated", "banned"].includes(error.code)) process.exit(1);
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}
