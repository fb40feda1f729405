import assert from 'node:assert/strict';
import { test } from 'node:test';
import pg from 'pg';
import { classIn } from '../class/class-page.js';
import { deckOf } from '../class/player.js';
import { usePages } from '../support/pages.js';
import { openClass } from './classroom.js';
import { serve } from './harness.js';
import { startPostgres } from './postgres.js';

const pages = usePages();

test('a pupil whose download the database broke off gets the deck after all', async (t) => {
  const { database } = await startPostgres(t);
  const server = await serve(t, { database, flags: ['--limit=databaseMs=1500'] });
  const { code, teacher } = await openClass(server, deckOf(2));
  const holder = new pg.Client(database);
  await holder.connect();
  await holder.query('begin; lock table room_decks');
  const pupil = classIn(await pages.visit(`${server.url}join#${code}`));
  const download = pupil.page.waitForRequest('**/deck');
  await pupil.join('Ann');
  assert.ok((await download).headers()['seat-token']);
  await pupil.shows('The server doesn’t answer');
  await holder.end();
  await teacher.order({ type: 'start' });
  await pupil.finish();
  await pupil.shows('Place: 1');
});
