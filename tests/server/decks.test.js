import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { checkMedia } from '../../src/server/decks/media.ts';
import { UploadQueue, uploadedJson } from '../../src/server/decks/uploads.ts';
import { serve } from './harness.js';

const png = readFileSync('docs/images/match-game.png');
const wav = Buffer.from('RIFF\x24\0\0\0WAVEfmt \x10\0\0\0', 'latin1');
const dataUrl = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
const svg = (inside, attributes = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg"${attributes}>${inside}</svg>`;
const svgUrl = (text) => `data:image/svg+xml,${encodeURIComponent(text)}`;
const deckWith = (side) => ({
  pairs: [
    ['a', 'b'],
    ['c', { text: 'd', ...side }],
  ],
});
const heavyDeck = (bytes) =>
  deckWith({ image: dataUrl('image/png', Buffer.concat([png, randomBytes(bytes)])) });

test('real pictures, sounds, plain drawings and web addresses are taken', async () => {
  const drawing = `<?xml version="1.0" encoding="UTF-8"?><!-- one -->${svg('<g><text>on top</text></g>')}`;
  const images = [
    dataUrl('image/png', png),
    dataUrl('image/jpg', png),
    svgUrl(drawing),
    'https://example.com/a.svg',
  ];
  for (const side of [...images.map((image) => ({ image })), { audio: dataUrl('audio/wav', wav) }])
    await assert.doesNotReject(checkMedia(deckWith(side)));
});

test('media that could run, or is not what it says, is refused by its pair', async () => {
  const page = '<html><script>alert(1)</script>';
  const images = [
    dataUrl('text/html', page),
    dataUrl('image/png', page),
    dataUrl('text/html', png),
    dataUrl('image/png', wav),
    'javascript:alert(1)',
    'file:///picture.png',
    'picture.png',
    'data:image/png;base64,***',
    ...[
      svg('<script>alert(1)</script>'),
      svg('<h:script xmlns:h="http://www.w3.org/1999/xhtml">alert(1)</h:script>'),
      svg('', '\nonload ="alert(1)"'),
      svg('<a href="javascript:alert(1)"><rect/></a>'),
      svg('<foreignObject/>'),
      svg('<set attributeName="href"/>'),
      `<!DOCTYPE svg [<!ENTITY x "&#60;script/>">]>${svg('&x;')}`,
      `<?xml-stylesheet href="#x"?>${svg('')}`,
      `<?xml version="1.0" encoding="UTF-7"?>${svg('')}`,
    ].map(svgUrl),
    dataUrl('image/svg+xml', Buffer.from(`\uFEFF${svg('<script/>')}`, 'utf16le')),
  ];
  for (const side of [...images.map((image) => ({ image })), { audio: dataUrl('audio/wav', page) }])
    await assert.rejects(
      checkMedia(deckWith(side)),
      { code: 'invalid-media', message: /pair 2/ },
      JSON.stringify(side),
    );
  await assert.rejects(checkMedia({ pairs: [], backImage: images[0] }), /the backs/);
});

test('a body of brackets is refused before it is parsed', () => {
  assert.throws(() => uploadedJson(`[${'[],'.repeat(100_000)}0]`), { code: 'too-large' });
});

test('uploads take turns, and one address gets one turn at a time', async () => {
  const queue = new UploadQueue(2);
  const begun = [];
  const ends = [];
  for (const address of 'aabc')
    queue.run(address, () => new Promise((end) => ends.push(end) && begun.push(address)));
  await setImmediate();
  assert.equal(begun.join(''), 'ab');
  ends[1]();
  await setImmediate();
  assert.equal(begun.join(''), 'abc');
});

test('a deck of nearly 10 MB comes back whole and inert', async (t) => {
  const server = await serve(t);
  const deck = heavyDeck(7_400_000);
  const { room } = await server.call('api/classes', { deck });
  const url = `${server.url}api/rooms/${room}/deck`;
  const response = await fetch(url);
  assert.deepEqual((await response.json()).pairs, deck.pairs);
  assert.deepEqual(
    ['content-type', 'x-content-type-options'].map((name) => response.headers.get(name)),
    ['application/json', 'nosniff'],
  );
  const headers = { 'if-none-match': response.headers.get('etag') };
  assert.equal((await fetch(url, { headers })).status, 304);
});

test('the limit on stored decks says so, until a class is deleted', async (t) => {
  const server = await serve(t, { flags: ['--limit=storedDeckBytes=900000'] });
  const { room, token } = await server.call('api/classes', { deck: heavyDeck(400_000) });
  const another = () => server.call('api/classes', { deck: heavyDeck(400_000) });
  assert.match((await another()).message, /900000 bytes of decks/);
  await server.call(`api/classes/${room}/delete`, { token });
  assert.equal((await another()).httpStatus, 201);
});

test('an upload of more than 10 MB is refused, whether or not it gives its length', async (t) => {
  const server = await serve(t);
  const inChunks = new Blob([Buffer.alloc(11e6, ' ')]).stream();
  const post = { method: 'POST', body: inChunks, duplex: 'half' };
  assert.equal((await fetch(`${server.url}api/classes`, post)).status, 413);

  // The answer comes before any of the body is sent.
  const unsent = request(`${server.url}api/classes`, {
    method: 'POST',
    headers: { 'content-length': 11e6 },
  });
  unsent.on('error', () => {}).flushHeaders();
  const [refusal] = await once(unsent, 'response');
  assert.match((await refusal.toArray()).join(''), /at most 10 MB/);
});
