// Run as a child process: `peer-servers.js <peer>`. Each stores nothing, and prints its port.
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);

/** Two players mark cells in turn, for ever. It is less work than judging Battleship. */
export const boardgame = {
  name: 'shots',
  setup: () => ({ cells: Array(128).fill(0), count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    fire: {
      client: false,
      move: ({ G }) => {
        G.cells[G.count++ % 128] ^= 1;
      },
    },
  },
};

const servers = {
  async 'boardgame.io'() {
    const { Server } = require('boardgame.io/server');
    const server = Server({ games: [boardgame], origins: true });
    const http = server.app.server;
    // Its own `run` would listen on every interface.
    await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
    return http.address().port;
  },
  async colyseus() {
    const { Room, Server } = require('@colyseus/core');
    const { WebSocketTransport } = require('@colyseus/ws-transport');
    const { schema } = require('@colyseus/schema');
    const State = schema({ cells: ['uint8'], count: 'uint32' });
    class Shots extends Room {
      onCreate() {
        this.setState(new State({ cells: Array(128).fill(0), count: 0 }));
        this.setPatchRate(null);
        this.onMessage('fire', () => {
          this.state.cells[this.state.count++ % 128] ^= 1;
          this.broadcastPatch();
        });
      }
    }
    const http = createServer();
    const server = new Server({
      greet: false,
      transport: new WebSocketTransport({ server: http }),
    });
    server.define('shots', Shots);
    await server.listen(0, '127.0.0.1');
    return http.address().port;
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(await servers[process.argv[2]]());
