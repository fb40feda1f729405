import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createActor, waitFor } from 'xstate';
import { checkDeck } from '../../src/deck/deck.ts';
import { trimmed, wavOf } from '../../src/editor/media/wav.ts';
import { deckOf, draftOf, emptyDraft, linkFrom } from '../../src/editor/model/draft.ts';
import { editorMachine } from '../../src/editor/model/editor-machine.ts';
import * as edits from '../../src/editor/model/edits.ts';
import { wordIn } from '../../src/editor/model/file-words.ts';
import { historyOf, record, redo, undo } from '../../src/editor/model/history.ts';
import { canReplace, checkStoredDraft } from '../../src/editor/model/stored-draft.ts';
import { warningsOf } from '../../src/editor/model/warnings.ts';

const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const draftWith = (pairs, settings) => draftOf(checkDeck({ pairs, ...settings }));
const listed = (...lines) => draftWith(lines.map((line) => line.split('=')));
const linesOf = (draft) => deckOf(draft).pairs.map((pair) => pair.join('='));

test('a version 1 draft opens, and gives its finished pairs', () => {
  const { draft } = checkStoredDraft(json('fixtures/draft-v1.json'));
  assert.deepEqual(draft, json('fixtures/draft-v1.json').draft);
  assert.deepEqual(deckOf(draft), {
    ...draft.settings,
    version: 1,
    closing: { text: 'Well done', link: 'https://example.org/next' },
    credits: ['Cat: drawn by the class'],
    pairs: [['dog', { text: 'Hund', lang: 'de' }], draft.rows[1].cells],
  });
});

test('a damaged or newer draft is refused, and never replaced', () => {
  const stored = json('fixtures/draft-v1.json');
  const next = { ...stored, revision: 8, writer: 'another' };
  const newer = { ...stored, version: 2 };
  assert.throws(() => checkStoredDraft(newer), { code: 'save-newer' });
  for (const change of [{ rows: [{}] }, { settings: { roundSize: 99 } }]) {
    const draft = { ...stored.draft, ...change };
    assert.throws(() => checkStoredDraft({ ...stored, draft }), { code: 'save-damaged' });
  }
  assert.deepEqual(
    [undefined, stored, { ...stored, revision: 8 }, next, newer, null].map((each) =>
      canReplace(each, next),
    ),
    [true, true, false, true, false, false],
  );
});

test('a deck comes back whole from its draft', () => {
  const mixed = checkDeck({
    pairs: [
      [
        { text: 'chat', lang: 'fr' },
        { text: 'Katze', lang: 'de' },
      ],
      ['dog', { audio: 'a.mp3', alt: 'A bark', lang: 'de' }],
      [
        { image: 'b.png', alt: 'Picture 3' },
        { text: 'Vogel', lang: 'de' },
      ],
    ],
  });
  assert.deepEqual(draftOf(mixed).langs, ['', 'de']);
  assert.match(warningsOf(draftOf(mixed).rows)[2][0], /Describe the picture/);
  for (const deck of [mixed, checkDeck(json('../deck/fixtures/deck-v1.json'))])
    assert.deepEqual(deckOf(edits.addDraft(draftOf(deck))(emptyDraft())), deck);
});

test('pairs move, swap and fill down, and languages follow their columns', () => {
  const draft = listed('a=1', 'b=2', 'c=3');
  assert.deepEqual(linesOf(edits.moveRow(1, 99)(draft)), ['b=2', 'c=3', 'a=1']);
  assert.equal(edits.moveRow(1, -1)(draft), draft);
  assert.deepEqual(linesOf(edits.swapSides(2)(draft)), ['a=1', '2=b', 'c=3']);
  const filled = edits.fillColumn(
    { id: 3, column: 1 },
    [...'xyz'].map((text) => ({ text })),
  )(draft);
  assert.deepEqual(
    filled.rows.map(({ cells }) => cells[1].text),
    [...'12xyz'],
  );
  const swapped = edits.swapColumns(edits.setLanguage(1, 'de')(draft));
  assert.deepEqual(deckOf(swapped).pairs[0], [{ text: '1', lang: 'de' }, 'a']);
});

test('added pairs keep their own language and credits, and stop at 512', () => {
  const french = draftWith([['cat', { text: 'chat', lang: 'fr' }]], { title: 'B', credits: ['b'] });
  const own = draftWith([['dog', 'Hund']], { title: 'A', credits: ['a'] });
  assert.deepEqual(deckOf(edits.addDraft(french)(own)), {
    version: 1,
    title: 'A',
    credits: ['a', 'b'],
    pairs: [
      ['dog', 'Hund'],
      ['cat', { text: 'chat', lang: 'fr' }],
    ],
  });
  const nearlyFull = listed(...Array.from({ length: 511 }, (_, index) => `a${index}=b${index}`));
  const full = edits.addDraft(own)(nearlyFull);
  assert.equal(deckOf(full).pairs.length, 512);
  assert.throws(() => edits.addDraft(own)(full), /holds 512 pairs, and this would make 513/);
});

test('warnings name shared sides and empty ones', () => {
  const draft = listed('fast=schnell', 'almost=fast', 'Taxi=Taxi', 'x=y');
  const { rows } = edits.setCell({ id: 4, column: 1 }, { text: ' ' })(draft);
  assert.deepEqual(warningsOf(rows), [
    ['“fast” is also in pair 2, so they come in different rounds.'],
    ['“fast” is also in pair 1, so they come in different rounds.'],
    [],
    ['One side is empty, so this pair is left out.'],
    [],
  ]);
  assert.deepEqual(warningsOf(rows, 4)[3], []);
  const many = listed(...[...'abcdef'].map((word) => `${word}=der`));
  assert.match(warningsOf(many.rows)[1][0], /pairs 1, 3, 4 and 2 more,/);
});

test('typing in one field is one step to undo, and a new change ends redo', () => {
  const typed = record(record(record(historyOf('start'), 'd', 'a'), 'dog', 'a'), 'dog H', 'b');
  assert.deepEqual([undo(typed).draft, undo(undo(typed)).draft], ['dog', 'start']);
  assert.equal(redo(undo(typed)).draft, 'dog H');
  assert.deepEqual(record(undo(typed), 'dogs', 'a').past, ['start', 'dog']);
  assert.equal(redo(record(undo(typed), 'cat')).draft, 'cat');
});

test('changes made during a save go in the next, and a failed save is tried again', async () => {
  const saves = [];
  const save = (filed) => new Promise((resolve, reject) => saves.push({ filed, resolve, reject }));
  const filed = { id: 'a', revision: 0, draft: emptyDraft() };
  const actor = createActor(editorMachine, { input: { save, filed } }).start();
  for (const line of ['a=1', 'a=12', 'a=123']) actor.send({ type: 'edit', draft: listed(line) });
  saves[0].resolve({ ...saves[0].filed, revision: 1 });
  await waitFor(actor, ({ context }) => context.filed.revision === 1);
  saves[1].reject(new Error('Full'));
  await waitFor(actor, (snapshot) => snapshot.matches('failed'));
  actor.send({ type: 'retry' });
  saves[2].resolve(saves[2].filed);
  const { context } = await waitFor(actor, (snapshot) => snapshot.matches('saved'));
  assert.deepEqual(
    saves.flatMap((each) => linesOf(each.filed.draft)),
    ['a=1', 'a=123', 'a=123'],
  );
  assert.equal(context.failure, undefined);
});

test('only a web address is a link, and only a word in a file name is a word', () => {
  assert.deepEqual(
    ['www.example.org', 'javascript:alert(1)', 'see page 4', 'me@example.org'].map(linkFrom),
    ['https://www.example.org', undefined, undefined, undefined],
  );
  assert.deepEqual(['ice_cream.jpg', 'IMG_0042.JPG', 'image.png'].map(wordIn), [
    'ice cream',
    '',
    '',
  ]);
});

test('a recording loses its quiet ends, and becomes a WAV file', () => {
  const samples = new Float32Array(1000).fill(2, 400, 500);
  assert.equal(trimmed(samples, 100).length, 150);
  assert.equal(trimmed(new Float32Array(1000), 100).length, 0);
  const wav = Buffer.from(wavOf(samples, 8000));
  assert.deepEqual(
    [wav.toString('latin1', 8, 12), wav.readUInt32LE(24), wav.length, wav.readInt16LE(844)],
    ['WAVE', 8000, 2044, 0x7fff],
  );
});
