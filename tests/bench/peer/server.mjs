// boardgame.io with its file store, hosting markets of eight companies and a coach, under a trivial formula.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { FlatFile, Server } = require('boardgame.io/server');
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');

const companies = 8;
const figures = 50;

function settle(plans) {
  const appeal = plans.map((plan) => (1 + plan.advertising) / plan.price);
  const total = appeal.reduce((sum, one) => sum + one);
  return plans.map((plan, seat) => {
    const values = Object.values(plan);
    const figure = (index) => Math.round((appeal[seat] / total) * values[index % values.length] * 100) / 100;
    return Object.fromEntries(Array.from({ length: figures }, (_, index) => [`f${index}`, figure(index)]));
  });
}

// Moves made at the same moment are otherwise refused as stale.
const simultaneous = (move) => ({ move, client: false, redact: true, ignoreStaleStateID: true });

const market = {
  name: 'market',
  disableUndo: true,
  setup: () => ({ plans: {}, quarters: [] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    save: simultaneous(({ G, playerID }, plan) => {
      G.plans[playerID] = plan;
    }),
    pass: simultaneous(({ G }) => {
      const plans = Object.values(G.plans);
      if (plans.length < companies) return INVALID_MOVE;
      G.quarters.push({ plans, results: settle(plans) });
      G.plans = {};
    }),
  },
  playerView: ({ G, playerID }) => ({ plan: G.plans[playerID], result: G.quarters.at(-1)?.results[playerID] }),
};

const host = Server({ games: [market], db: new FlatFile({ dir: process.argv[2] }), origins: [] });
const { appServer } = await host.run({ port: { port: 0, host: '127.0.0.1' } });
process.send(appServer.address().port);
