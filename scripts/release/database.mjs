// Plays matches on a server, and says for each what a later release must find in the database.

const READ = `query ($id: ID!, $token: String) {
  match(id: $id, token: $token) { game status closure seat isCreator winners settings view replay actions { id } }
}`;
const CREATE = "mutation ($input: CreateMatchInput!) { createMatch(input: $input) { token code match { id } } }";

const keyed = (key, field, token, args = "") =>
  `mutation { ${field}(token: "${token}", key: "${key}", ${args}) { id } }`;

export async function recordMatches(ask) {
  const read = ({ match, token }) => ask(READ, { id: match.id, token });
  const create = (input) => ask(CREATE, { input: { clock: "MANUAL", bots: [null, "greedy"], seed: "1", ...input } });

  /** Gives the last request. */
  async function play(ticket, moves) {
    const { token } = ticket;
    let request;
    for (let move = 0; move < moves; move++) {
      const { game, status, actions, view } = await read(ticket);
      if (status === "FINISHED") break;
      const step = game === "clash" ? ["advance", token, "ticks: 200"] : ["act", token, `action: "${actions[0].id}"`];
      if (game === "clash" && view.tick === 200) {
        await ask(`mutation { layCard(token: "${token}", slot: 0, x: 4, y: 10) { id } }`);
        await ask(`mutation { setElixirSpeed(token: "${token}", speed: 2) { id } }`);
      }
      request = keyed(move, ...step);
      await ask(request);
    }
    return request;
  }

  const matches = [];
  async function keep(name, ticket, repeat = null) {
    const { match, token, code } = ticket;
    matches.push({ name, variables: { id: match.id, token }, code, repeat, found: await read(ticket) });
  }

  for (const game of ["clash", "duel", "fish"]) {
    const [finished, unfinished] = [await create({ game }), await create({ game })];
    await keep(`finished ${game}`, finished, await play(finished, Number.POSITIVE_INFINITY));
    await keep(`unfinished ${game}`, unfinished, await play(unfinished, 4));
  }
  const resigned = await create({ game: "duel", clock: "REALTIME", bots: [null, "idle"] });
  await ask(keyed(0, "resign", resigned.token));
  await keep("resigned", resigned, keyed(0, "resign", resigned.token));
  await keep("waiting", await create({ clock: "REALTIME", bots: [null, null], settings: { startElixir: 7 } }));
  return { query: READ, matches };
}
