import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { RoomServer } from '../../src/online/room-server.ts';
import { Seats } from '../../src/online/seats.ts';

const fixture = readFileSync(new URL('fixtures/seats-v1-kept.json', import.meta.url), 'utf8');
const seat = { room: 'ROOM', name: 'Ada', token: 'TOKEN', place: 'race / ' };

function storage(text = null) {
  const store = {
    getItem: () => store.text,
    setItem: (_, text) => Object.assign(store, { text }),
    text,
  };
  return store;
}

function openTab(localStorage, sessionStorage = storage()) {
  globalThis.window = { localStorage, sessionStorage };
  return new Seats('server');
}

test('the orders and progress stored with a seat in version 1 still open', () => {
  const seats = openTab(storage(fixture));
  seats.keepSeat(seat);
  const { orders, progress } = JSON.parse(fixture).seats[0].kept;
  assert.deepEqual(seats.keptWith(seat), { orders, progress });
});

test("a race's stored order with no heat is sent for the first", () => {
  openTab(storage(fixture));
  const [order] = new RoomServer({}, 'race', 'server').keptWith(seat).orders;
  assert.deepEqual(order, { type: 'attempt', heat: 1, number: 0, first: 0, second: 1 });
});

test('a tab that comes back finds what another tab kept meanwhile', () => {
  const [shared, own] = [storage(fixture), storage(fixture)];
  openTab(shared).keepWith(seat, { orders: [] });
  assert.deepEqual(openTab(shared, own).keptWith(seat).orders, []);
});

test('a new seat displaces an old one only once its game is over', () => {
  const seats = openTab(storage(fixture));
  const placeAfter = (room) => {
    seats.keepSeat({ ...seat, room });
    return seats.find((each) => each.room === seat.room).place;
  };
  assert.equal(placeAfter('second'), seat.place);
  seats.keepWith(seat, { progress: undefined });
  assert.equal(placeAfter('third'), null);
});
