// The cheapest game that boardgame.io can serve: a counter, in memory, with no undo.
const { Server } = require('boardgame.io/server');

const counter = {
  name: 'counter',
  disableUndo: true,
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => { G.count++; } },
};

Server({ games: [counter], origins: [] })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));
