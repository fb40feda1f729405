import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { checkVersion } from '../../src/common/saves.ts';
import { Autosave } from '../../src/dom/autosave.ts';
import { standInElement, standInProblems } from './stand-ins.js';

let stored;
beforeEach(() => {
  stored = new Map();
  const value = { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
});
const storedMoves = () => JSON.parse(stored.get('mine')).moves;

function openGame(moves, key = 'seed 1') {
  const { problems, fired } = standInProblems();
  const game = { save: { version: 1, state: 'running', moves }, fired, problems };
  game.autosave = new Autosave(problems, {
    save: () => game.save,
    load(data) {
      checkVersion(data, 1);
      return data.moves;
    },
  });
  game.reopen = () => game.autosave.open({ storageKey: 'mine', key });
  game.opened = game.reopen();
  return game;
}

test('a stored game opens once, and only for the settings that made it', () => {
  openGame(3).autosave.write('any');
  const same = openGame(0);
  assert.deepEqual(
    [same.opened, same.reopen(), openGame(0, 'seed 2').opened],
    [3, undefined, undefined],
  );
});

test("only a move replaces another tab's game", () => {
  const [ours, theirs] = [openGame(1), openGame(2)];
  const after = (game, overwrite) => {
    game.autosave.write(overwrite);
    return storedMoves();
  };
  assert.deepEqual([after(ours, 'none'), after(theirs, 'own'), after(theirs, 'any')], [1, 1, 2]);
  theirs.save.moves = 3;
  assert.deepEqual([after(ours, 'own'), after(theirs, 'none'), after(theirs, 'own')], [2, 2, 3]);
});

test('a move with nothing to save yet claims the place for the game that follows', () => {
  openGame(1).autosave.write('any');
  const game = openGame(0);
  game.save = null;
  game.autosave.write('any');
  game.save = { version: 1, state: 'idle', moves: 0 };
  game.autosave.write('own');
  assert.equal(storedMoves(), 0);
});

for (const [text, code] of [
  ['null', 'save-damaged'],
  ['{"version":2}', 'save-newer'],
]) {
  test(`stored text ${text} is reported once and kept, until the page removes it`, () => {
    stored.set('mine', text);
    const game = openGame(1);
    game.autosave.write('any');
    assert.deepEqual([stored.get('mine'), game.fired()], [text, [code]]);
    stored.clear();
    game.autosave.write('any');
    assert.deepEqual([storedMoves(), game.problems.has('unsaved')], [1, false]);
  });
}

test('it hears of moves in other games on the page, and stores the time as it leaves', (t) => {
  const [game, twin] = [openGame(1), openGame(2)];
  const stay = new AbortController();
  const onOtherWrite = t.mock.fn();
  game.autosave.watch(standInElement().ownerDocument, stay.signal, onOtherWrite);
  for (const each of [twin, game]) each.autosave.write('any');
  game.save.moves = 5;
  stay.abort();
  assert.equal(storedMoves(), 5);
  twin.autosave.write('any');
  assert.equal(onOtherWrite.mock.callCount(), 1);
});

test('only a fault of the browser is called blocked storage', () => {
  const codesOn = (load) => {
    const { problems, fired } = standInProblems();
    new Autosave(problems, { load, save: () => null }).open({ storageKey: 'mine', key: '' });
    return fired();
  };
  stored.set('mine', '{}');
  assert.deepEqual(
    codesOn((data) => data.moves.length),
    ['save-damaged'],
  );
  // As in an Android WebView with storage turned off.
  Object.defineProperty(globalThis, 'localStorage', { value: null });
  assert.deepEqual(
    codesOn((data) => data),
    ['storage-blocked'],
  );
});
