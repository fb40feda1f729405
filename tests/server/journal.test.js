import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newRace } from '../../src/race/race.ts';
import { RoomRow, wholeOf } from '../../src/server/rooms/room-row.ts';
import { Store } from '../../src/server/store/store.ts';
import { scratchDatabase } from './harness.js';

test('a journal stays short, and one who fell behind it catches up and overwrites nothing', async (t) => {
  const store = await Store.open(scratchDatabase(), 1000, () => {});
  t.after(() => store.close());
  const state = { ...newRace(1), notes: [] };
  await store.rooms.add({ id: 'room', text: wholeOf({ game: 'race', playerIds: [], state }) });
  const [busy, behind, fresh] = [1, 2, 3].map(() => new RoomRow('room', store));
  const noting = (note) => (record) => ({
    ...record,
    state: { ...record.state, last: note.repeat(2000), notes: [...record.state.notes, note] },
  });
  const notes = [...'abcdefghijklmnopqrstuvwxyz'];
  for (const note of notes) await ('az'.includes(note) ? behind : busy).update([noting(note)]);
  await fresh.update([]);
  assert.deepEqual([fresh.record.state.notes, fresh.record], [notes, behind.record]);
  assert.ok((await store.rooms.read('room', -1)).length <= 12);
});
