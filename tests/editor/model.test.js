import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createActor, waitFor } from 'xstate';
import { checkDeck, pairIdsOf } from '../../src/deck/deck.ts';
import { idOf } from '../../src/deck/identity.ts';
import { readSource } from '../../src/deck/read/index.ts';
import { spreadsheetOf } from '../../src/deck/write/spreadsheet.ts';
import { trimmed, wavOf } from '../../src/editor/media/wav.ts';
import { addDraft, changedRowsIn, copyOf, newRowsIn } from '../../src/editor/model/copies.ts';
import {
  deckOf,
  draftOf,
  emptyDraft,
  linkFrom,
  listOf,
  withIds,
  withSpareRow,
} from '../../src/editor/model/draft.ts';
import { editorMachine } from '../../src/editor/model/editor-machine.ts';
import * as edits from '../../src/editor/model/edits.ts';
import { placeNamed, wordIn } from '../../src/editor/model/file-words.ts';
import { historyOf, record, redo, undo } from '../../src/editor/model/history.ts';
import { withMediaNamed } from '../../src/editor/model/media-names.ts';
import { splitsOf } from '../../src/editor/model/splits.ts';
import { canReplace, checkStoredDraft } from '../../src/editor/model/stored-draft.ts';
import { warningsOf } from '../../src/editor/model/warnings.ts';

const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const draftWith = (pairs, settings) => draftOf(checkDeck({ pairs, ...settings }));
const listed = (...lines) => draftWith(lines.map((line) => line.split('=')));
const linesOf = (draft) => deckOf(draft).pairs.map((pair) => pair.slice(0, 2).join('='));

test('a version 1 draft opens, with the ids that its lessons had, and later ones as they are', () => {
  const released = json('fixtures/draft-v1.json').draft;
  const { draft } = checkStoredDraft(json('fixtures/draft-v1.json'));
  const pairs = [['dog', { text: 'Hund', lang: 'de' }], released.rows[1].cells];
  assert.deepEqual(
    draft.rows.map(({ pairId, ...row }) => row),
    released.rows,
  );
  assert.deepEqual(deckOf(draft), {
    ...released.settings,
    version: 2,
    id: idOf(checkDeck({ pairs })),
    lastPairId: 3,
    closing: { text: 'Well done', link: 'https://example.org/next' },
    credits: ['Cat: drawn by the class'],
    pairs,
  });
  for (const stored of [json('fixtures/draft-v2.json'), json('fixtures/draft-v3.json')])
    assert.deepEqual(checkStoredDraft(stored), { ...stored, version: 3 });
});

/** As the desk makes an edit. */
const edited = (draft, ...changes) =>
  changes.reduce((before, edit) => withSpareRow(withIds(edit(before), () => 'drawn')), draft);
const idsOf = (draft) => [deckOf(draft).id, ...pairIdsOf(deckOf(draft).pairs)];
const another = edits.addPairs([[{ text: 'x' }, { text: 'y' }]]);

test('a new deck gets the whole path, and a lesson that is opened again plays as it did', () => {
  const pairs = [['a', { text: 'b\nc', also: ['d'] }, { note: 'e' }]];
  const opened = (settings) => deckOf(edited(emptyDraft(), addDraft(draftWith(pairs, settings))));
  assert.deepEqual(opened().activities, ['meet', 'match', 'choose', 'type']);
  assert.deepEqual(opened({ id: 'old' }), { version: 2, id: 'old', pairs });
});

test('a pair keeps its id through corrections to both sides, and not once both are typed over', () => {
  const typed = (column, ...texts) =>
    texts.map((text) => edits.setCell({ id: 1, column }, { text }));
  const draft = listed('dgo=der Hunt', 'cat=Katze');
  const idsAfter = (...changes) => idsOf(edited(draft, ...changes.flat())).slice(1);
  assert.deepEqual(idsAfter(typed(0, 'd', 'dog'), typed(1, 'der Hun', 'der Hund')), [1, 2]);
  assert.deepEqual(idsAfter(typed(0, 'c', 'cow'), typed(1, 'd', 'die Kuh')), [3, 2]);
});

test('ids stay through edits, and one that has gone is never given again', () => {
  const start = edited(emptyDraft(), addDraft(listed('a=1', 'b=2', 'c=3')));
  const [first, , third] = start.rows.map(({ id }) => id);
  const typo = edits.setCell({ id: first, column: 0 }, { text: 'A' });
  const moved = edited(
    start,
    typo,
    edits.swapColumns,
    edits.removeRows([third]),
    edits.moveRow(first, 1),
  );
  assert.deepEqual(
    [idsOf(start), idsOf(moved)],
    [
      ['drawn', 1, 2, 3],
      ['drawn', 2, 1],
    ],
  );
  const reopened = edited(emptyDraft(), addDraft(draftOf(deckOf(moved))), another);
  assert.deepEqual(idsOf(reopened), ['drawn', 2, 1, 4]);
  const undone = undo(record(historyOf(start), edited(start, another))).draft;
  assert.deepEqual(idsOf(edited(undone, another)), ['drawn', 1, 2, 3, 5]);
});

test('a deck keeps its ids in an empty draft, and gives them up among other pairs', () => {
  const opened = addDraft(draftWith([['a', '1', { id: 9 }]], { id: 'own' }));
  assert.deepEqual(idsOf(edited(emptyDraft(), opened)), ['own', 9]);
  assert.deepEqual(idsOf(edited(emptyDraft(), another, opened)), ['drawn', 1, 2]);
});

test('a row that is emptied and typed in again is another pair', () => {
  const start = edited(emptyDraft(), another);
  const type = (text) =>
    [0, 1].map((column) => edits.setCell({ id: start.rows[0].id, column }, { text }));
  assert.deepEqual(idsOf(edited(start, ...type(''), ...type('new'))), ['drawn', 2]);
});

test('a damaged or newer draft is refused, and never replaced', () => {
  const stored = json('fixtures/draft-v1.json');
  const next = { ...stored, revision: 8, writer: 'another' };
  const newer = { ...stored, version: 4 };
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
    assert.deepEqual(deckOf(addDraft(draftOf(deck))(emptyDraft())), deck);
});

test('pairs move, swap and fill down, and languages follow their columns', () => {
  const draft = listed('a=1', 'b=2', 'c=3');
  assert.deepEqual(linesOf(edits.moveRow(1, 99)(draft)), ['b=2', 'c=3', 'a=1']);
  assert.equal(edits.moveRow(1, -1)(draft), draft);
  assert.deepEqual(linesOf(edits.swapSides([2])(draft)), ['a=1', '2=b', 'c=3']);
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
  assert.deepEqual(deckOf(addDraft(french)(own)), {
    version: 1,
    title: 'A',
    credits: ['a', 'b'],
    pairs: [
      ['dog', 'Hund'],
      ['cat', { text: 'chat', lang: 'fr' }],
    ],
  });
  const nearlyFull = listed(...Array.from({ length: 511 }, (_, index) => `a${index}=b${index}`));
  const full = addDraft(own)(nearlyFull);
  assert.equal(deckOf(full).pairs.length, 512);
  assert.throws(() => addDraft(french)(full), /holds 512 pairs, and this would make 513/);
});

test('a draft names each picture and sound once', () => {
  const [cat, bark] = ['data:image/png;base64,Y2F0', 'data:audio/wav;base64,YmFyaw=='];
  const pairs = [
    [
      { image: cat, alt: 'a' },
      { audio: bark, alt: 'b' },
    ],
    [
      { image: cat, alt: 'a' },
      { image: 'c.png', alt: 'c' },
    ],
  ];
  const { draft, media } = withMediaNamed(draftWith(pairs, { backImage: cat }));
  assert.deepEqual([...media.values()], [cat, bark]);
  assert.doesNotMatch(JSON.stringify(draft), /data:/);
  assert.equal(draft.rows[1].cells[1].image, 'c.png');
});

test('a deck that is opened over itself adds only what it lacks', () => {
  const download = draftWith(
    [
      ['a', '1'],
      ['b', '2'],
      ['c', '3'],
    ],
    { id: 'own' },
  );
  const since = edited(download, edits.removeRows([2]), another);
  assert.deepEqual(linesOf(edited(since, addDraft(download))), ['a=1', 'c=3', 'x=y', 'b=2']);
});

test("a deck's own spreadsheet adds nothing to it, whatever its pictures and sounds", async () => {
  const draft = draftWith([
    [{ text: 'pear', image: 'a.png' }, 'Birne'],
    [
      { image: 'b.png', alt: 'An oak' },
      { text: 'Eiche', audio: 'c.mp3' },
    ],
  ]);
  const { deck } = await readSource({ name: 'own.xlsx', bytes: spreadsheetOf(listOf(draft)) });
  assert.equal(deck.pairs.length, 2);
  assert.deepEqual(newRowsIn(draftOf(deck), draft), []);
});

test('another picture with no words is another pair', () => {
  const [own, other] = ['a.png', 'b.png'].map((image) =>
    draftWith([[{ image, alt: 'Tree' }, 'Baum']]),
  );
  assert.equal(newRowsIn(other, own).length, 1);
});

test('an older download brings back no pair that has been corrected, and another deck does', () => {
  const pairs = [
    ['dog', 'Hunt'],
    ['cat', 'Katze'],
  ];
  const download = draftWith(pairs, { id: 'own' });
  const since = edited(
    download,
    edits.setCell({ id: 1, column: 1 }, { text: 'Hund' }),
    edits.swapSides([2]),
  );
  assert.deepEqual(linesOf(addDraft(download)(since)), ['dog=Hund', 'Katze=cat']);
  assert.equal(changedRowsIn(download, since).length, 2);
  assert.equal(newRowsIn(draftWith(pairs, { id: 'other' }), since).length, 2);
});

test('pairs that two versions of a deck added under one id are both kept', () => {
  const start = draftWith([['dog', 'Hund']], { id: 'own' });
  const school = edited(start, edits.addPairs([[{ text: 'cow' }, { text: 'Kuh' }]]));
  assert.deepEqual(linesOf(edited(start, another, addDraft(school))), [
    'dog=Hund',
    'x=y',
    'cow=Kuh',
  ]);
});

test('the decks of a split list are named by its title, its file or its first words', () => {
  const pairs = Array.from({ length: 40 }, (_, at) => [`a${at}`, `b${at}`]);
  const titleOf = (...args) => splitsOf(...args).get('of up to 20')[1].title;
  assert.deepEqual(
    [
      titleOf({ pairs, title: 'Book' }, 'x.txt'),
      titleOf({ pairs }, 'Verbs.txt'),
      titleOf({ pairs }),
    ],
    ['Book: pairs 21-40', 'Verbs: pairs 21-40', 'a0, a1…: pairs 21-40'],
  );
});

const sectioned = draftWith(
  [...'abcde'].map((word) => [word, word.toUpperCase()]),
  {
    id: 'own',
    sections: [
      { title: 'One', from: 1 },
      { title: 'Two', from: 3 },
    ],
  },
);
const outlineOf = ({ rows }) =>
  rows.map(({ heading, cells }) => (heading ? `${heading}:` : '') + (cells[0].text ?? '')).join('');

test('headings stay with their sections as rows move and go', () => {
  const changes = [
    edits.removeRows([1, 3]),
    edits.removeRows([1, 2]),
    edits.moveRow(4, 0),
    edits.moveRow(1, 4),
    edits.shiftRows([3, 5], -1),
    edits.shiftRows([1, 2], -1),
  ];
  assert.deepEqual(
    changes.map((change) => outlineOf(change(sectioned))),
    ['One:bTwo:de', 'Two:cde', 'One:dabTwo:ce', 'One:bTwo:cdea', 'One:acbTwo:ed', 'One:abTwo:cde'],
  );
});

test('a copy of some rows is another deck, under their headings', () => {
  const copy = edited(emptyDraft(), () => copyOf(sectioned, 'Part', [2, 5]));
  assert.deepEqual(
    [outlineOf(copy), idsOf(copy), copy.settings.activities],
    ['One:bTwo:e', ['drawn', 1, 2], ['match']],
  );
});

test("a file's name finds its row, whatever the article, case or accents", () => {
  const draft = edits.setCell(
    { id: 5, column: 1 },
    { text: '' },
  )(
    listed(
      'an apple=der Apfel',
      'apple pie=Kuchen',
      'ice cream, gelato=Eis',
      'pupil=l’élève',
      'H2O=x',
    ),
  );
  const names = ['Apple.JPG', 'apfel (1).png', 'ice-cream.jpg', 'eleve.jpg', 'h2o.png', 'pie.jpg'];
  assert.deepEqual(
    names.map((name) => Object.values(placeNamed(draft, name, 'image') ?? {}).join()),
    ['1,0', '1,1', '3,0', '4,1', '5,1', ''],
  );
});

const placesOf = (draft, names) =>
  names.map((name) => Object.values(placeNamed(draft, name, 'image') ?? {}).join());

test("a file's number or the mark of a copy hides no word, and a camera's name has none", () => {
  const draft = listed('oak=Eiche', 'hard=hart', 'hard copy=Ausdruck', 'photo=Foto');
  const oaks = [
    '03_oak',
    '3. oak',
    '3 oak',
    'oak-2',
    'oak copy',
    'oak copy 2',
    'oak - Copy (2)',
    'Copy of oak',
  ];
  assert.deepEqual(
    placesOf(
      draft,
      oaks.map((name) => `${name}.jpg`),
    ),
    oaks.map(() => '1,0'),
  );
  assert.deepEqual(placesOf(draft, ['hard copy.jpg', 'photo (2).jpg', 'photo_12.jpg']), [
    '3,0',
    '',
    '',
  ]);
  assert.deepEqual(['03_elm.jpg', 'elm copy.jpg', '3 elms.jpg'].map(wordIn), ['elm', 'elm', '']);
});

test('a picture goes to a row that has one, unless another row of that name has none', () => {
  const image = 'a.png';
  const draft = draftWith([
    [{ text: 'apple', image }, 'Apfel'],
    [{ image, alt: 'A fox' }, 'fox'],
    [{ text: 'bank', image }, 'Bank'],
    ['bank', 'Ufer'],
  ]);
  assert.deepEqual(placesOf(draft, ['Apfel.jpg', 'apple.jpg', 'fox.jpg', 'bank.jpg']), [
    '1,1',
    '1,0',
    '2,0',
    '4,0',
  ]);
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
  const [start, d, dog, dogH, other] = ['', 'd', 'dog', 'dog H', 'cat'].map((title) => ({
    settings: { title },
  }));
  const typed = record(record(record(historyOf(start), d, 'a'), dog, 'a'), dogH, 'b');
  assert.deepEqual([undo(typed).draft, undo(undo(typed)).draft], [dog, start]);
  assert.equal(redo(undo(typed)).draft, dogH);
  assert.deepEqual(record(undo(typed), other, 'a').past, [start, dog]);
  assert.equal(redo(record(undo(typed), other)).draft, other);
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

test('only a web address is a link', () => {
  assert.deepEqual(
    ['www.example.org', 'javascript:alert(1)', 'see page 4', 'me@example.org'].map(linkFrom),
    ['https://www.example.org', undefined, undefined, undefined],
  );
});

test('only a word in a file name is a word', () => {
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
