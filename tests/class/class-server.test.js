import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ClassServer } from '../../src/class/elements/class-server.ts';

const url = 'http://school.test/';
const element = { id: 'class', ownerDocument: { location: { pathname: '/dist/site/class.html' } } };

function browserWith(text = null) {
  const storage = (held) => ({
    getItem: () => held,
    setItem(_, value) {
      held = value;
    },
  });
  globalThis.window = { sessionStorage: storage(text), localStorage: storage(text) };
}

test('seats that were stored as version 1 open with their orders, and are offered for a day', async (t) => {
  browserWith(readFileSync(new URL('fixtures/seats-v1.json', import.meta.url), 'utf8'));
  const now = t.mock.method(Date, 'now', () => 1798277500000);
  const server = new ClassServer(element, url);
  const ann = { room: 'q3Zk8vXb1mTn5RwA', name: 'Ann', code: 'BFGHJK' };
  assert.deepEqual(server.ownSeat, ann);
  assert.equal(server.keptWith(ann).orders[0].type, 'deal');
  assert.deepEqual([await server.openSeats(), server.rooms], [[ann], [{ ...ann, name: '' }]]);
  now.mock.mockImplementation(() => 1798277500000 + 86_400_000);
  assert.deepEqual([await server.openSeats(), server.rooms], [[], []]);
});

test('after a lost answer and a reload a pupil asks with the same token, and another with a new one', async (t) => {
  browserWith();
  const tokens = [];
  t.mock.method(globalThis, 'fetch', async (_, { body }) => {
    tokens.push(JSON.parse(body).token);
    throw new TypeError('Lost');
  });
  for (const [room, name] of [
    ['BFGHJK', 'Ann'],
    ['bfg hjk', ' ann'],
    ['BFGHJK', 'Ben'],
  ])
    await assert.rejects(new ClassServer(element, url).findSeat({ room, name }), {
      code: 'no-server',
    });
  assert.match(tokens[0], /^[\da-f]{64}$/);
  assert.equal(tokens[1], tokens[0]);
  assert.notEqual(tokens[2], tokens[0]);
});
