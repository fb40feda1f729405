import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { driverFor } from '../match/elements/game-driver.js';
import { pairsOf } from '../match/pairs-of.js';
import { click, focusedElement, press } from '../support/input.js';

const list = '<dl><dt>dog<dd>Hund<dt>cat<dd>Katze<dt>cow<dd>Kuh<dt>hen<dd>Henne</dl>';

async function mount(attributes = '') {
  const lesson = await fixture(`<match-lesson seed="1" ${attributes}>${list}</match-lesson>`);
  const part = (name) => lesson.shadowRoot.querySelector(`[part~="${name}"]:not([hidden])`);
  return { lesson, ownPart: part, ...driverFor(lesson.game) };
}

const takesTaps = (part) =>
  waitUntil(() => getComputedStyle(part('card')).pointerEvents !== 'none', 'taps stayed off', {
    timeout: 10_000,
  });

describe('<match-lesson>', () => {
  it('fills a card with the two sides of its pair', async () => {
    const { lesson, ownPart } = await mount('activities="meet"');
    lesson.next();
    const card = ownPart('flashcard');
    const filled = [...card.children].reduce((sum, { offsetHeight }) => sum + offsetHeight, 0);
    expect(card.clientHeight).to.be.above(250);
    expect(filled).to.be.closeTo(card.clientHeight, 2);
  });

  it('claims no finished round when the deck changes in the first one', async () => {
    const { lesson, ownPart } = await mount();
    const deck = { ...lesson.deck, id: 'pets', title: 'Pets' };
    lesson.deck = { ...deck, activities: ['meet', 'match', 'type'] };
    lesson.next();
    lesson.next();
    const save = lesson.save();
    lesson.deck = { ...deck, activities: ['type'] };
    lesson.restore(save);
    expect([lesson.state, ownPart('status').textContent]).to.eql(['between', 'Pets']);
  });

  it('plays to the end by mouse and keys, and keeps the focus with the pupil', async () => {
    const { lesson, game, ownPart, tile } = await mount('round-size="2"');
    const states = [];
    lesson.addEventListener('lesson-state-change', ({ detail }) => states.push(detail.state));
    await click(ownPart('button'));
    await takesTaps(ownPart);
    for (const { row, column } of pairsOf(game.tiles).flat()) await click(tile(row, column));
    await press('Enter');
    expect(focusedElement() === tile(0, 0)).to.equal(true);
    while (lesson.state === 'playing') {
      await takesTaps(ownPart);
      for (const { row, column } of pairsOf(game.tiles).flat()) await click(tile(row, column));
      if (lesson.state === 'between') await press('Enter');
    }
    await waitUntil(() => ownPart('score'));
    expect([states.join(' '), ownPart('score').textContent]).to.eql([
      'playing between playing between playing between playing done',
      '100%',
    ]);
  });

  it('keeps the second tap on a button from the tile that takes its place', async () => {
    const { lesson, ownPart, tile } = await mount();
    lesson.next();
    const { x, y } = tile(0, 0).getBoundingClientRect();
    const target = () => lesson.shadowRoot.elementFromPoint(x + 20, y + 20);
    expect(target() === lesson.game).to.equal(false);
    await takesTaps(ownPart);
    expect(target() === lesson.game).to.equal(true);
  });

  it("leaves a memory round's last pair in view before its next page", async () => {
    const { lesson, game, ownPart, clearBoard } = await mount('variant="memory" round-size="2"');
    await click(ownPart('button'));
    clearBoard();
    expect([lesson.state, game.hidden]).to.eql(['between', false]);
    await waitUntil(() => game.hidden, 'the board stayed', { timeout: 10_000 });
    expect(focusedElement().textContent).to.equal('next round');
  });

  it('marks a second side that has a language or a picture, as it does a plain text', async () => {
    const { lesson, game, tile } = await mount();
    lesson.deck = { pairs: [...'ab'].map((text) => [text, { text: `${text}!`, lang: 'de' }]) };
    lesson.next();
    const marked = game.tiles.filter(({ row, column }) =>
      tile(row, column).part.contains('second-side'),
    );
    expect(marked.map(({ content }) => content.text).sort()).to.eql(['a!', 'b!']);
  });

  it('charges one miss for a hint that is asked for twice', async () => {
    const { lesson, game } = await mount();
    lesson.next();
    game.hint();
    game.hint();
    expect([...lesson.save().misses].sort()).to.eql(['0', '0', '0', '1']);
  });

  it('moves the selection for a tile of the same side, and for a sound that is only listened to', async () => {
    const { lesson, game, tile } = await mount();
    lesson.deck = {
      pairs: [...'abcd'].map((text) => [text, { audio: `data:,${text}`, alt: `${text}!` }]),
    };
    lesson.next();
    await takesTaps((name) => lesson.shadowRoot.querySelector(`[part~="${name}"]`));
    const named = (name) => game.tiles.find(({ content }) => (content.alt ?? content) === name);
    for (const name of ['a', 'b', 'c!', 'a!', 'd!']) {
      await click(tile(named(name).row, named(name).column));
      expect([named(name).active, game.attempts]).to.eql([true, 0]);
    }
    await click(tile(named('d').row, named('d').column));
    expect([game.attempts, game.misses]).to.eql([1, 0]);
  });

  it('lets the next pupil start afresh in mid-round, after asking, and keeps the best score', async () => {
    const { lesson, game, ownPart, clearBoard } = await mount();
    while (lesson.next()) clearBoard();
    lesson.restart();
    lesson.next();
    game.hint();
    const answer = async (label) => {
      await takesTaps(ownPart);
      lesson.shadowRoot.querySelector('.foot [part~="start-over"]').click();
      const buttons = [...lesson.shadowRoot.querySelectorAll('.question button')];
      await click(buttons.find(({ textContent }) => textContent === label));
    };
    await answer('carry on');
    expect([lesson.state, lesson.save().misses.includes('1')]).to.eql(['playing', true]);
    await answer('start again');
    expect([lesson.state, lesson.save().misses, lesson.bestScore]).to.eql(['idle', '0000', 100]);
    expect(ownPart('card').textContent).to.contain('Best so far: 100%');
  });

  it('writes nothing and fires nothing when it is only read', async () => {
    const { lesson } = await mount();
    const heard = [];
    lesson.next();
    lesson.addEventListener('lesson-state-change', ({ detail }) => heard.push(detail.state));
    Object.assign(lesson, { storageKey: 'read', seed: 2 });
    const read = [lesson.state, lesson.result, lesson.elapsedMs, lesson.save().state];
    expect([read, heard, localStorage.getItem('read')]).to.eql([
      ['idle', null, 0, 'idle'],
      [],
      null,
    ]);
    await nextFrame();
    expect([heard, JSON.parse(localStorage.getItem('read')).seed]).to.eql([['idle'], 2]);
    lesson.remove();
    localStorage.clear();
  });

  it('names an odd value in any setting, of its own or of a game, and recovers', async () => {
    const { lesson } = await mount();
    const game = await fixture('<match-game></match-game>');
    const settings = [
      [lesson, 'lesson-error', 'deck seed variant roundSize speak'],
      [game, 'match-error', 'pairs seed rows columns variant timeLimit players symbols log'],
    ];
    for (const [element, type, names] of settings) {
      const codes = [];
      element.addEventListener(type, ({ detail }) => codes.push(detail.code));
      for (const name of names.split(' ')) {
        for (const odd of [{ toString: 1 }, Object.create(null), [Symbol('odd')]]) {
          element[name] = odd;
          expect(element.restart(), name).to.equal(false);
          expect(codes.splice(0).join(), name).to.match(/^invalid-[a-z-]+$/);
          element[name] = null;
          expect(element.restart(), name).to.equal(true);
        }
      }
    }
  });

  it('gives the two sides different colours and shapes', async () => {
    const { lesson, tileNodes } = await mount();
    lesson.next();
    const [dog, hund] = ['dog', 'Hund'].map((text) =>
      getComputedStyle(tileNodes().find(({ content }) => content === text)),
    );
    expect(dog.backgroundColor).not.to.equal(hund.backgroundColor);
    expect(dog.borderTopLeftRadius).not.to.equal(hund.borderTopLeftRadius);
  });

  it('keeps its round when a page asks the game for another board', async () => {
    const { lesson, game, pickPair } = await mount();
    lesson.next();
    pickPair(pairsOf(game.tiles)[0]);
    expect([game.newGame(), game.attempts, game.state]).to.eql([false, 1, 'running']);
  });

  it('goes straight on for a page that calls `next` as each round ends', async () => {
    const { lesson, game, clearBoard } = await mount('round-size="2"');
    lesson.addEventListener('lesson-state-change', () => lesson.next());
    lesson.next();
    clearBoard();
    expect([lesson.state, game.state, game.attempts]).to.eql(['playing', 'running', 0]);
    while (!lesson.result) clearBoard();
    expect(lesson.result.score).to.equal(100);
  });

  it('names a bad setting, and loses nothing', async () => {
    const { lesson, game, ownPart, pickPair } = await mount();
    lesson.next();
    pickPair(pairsOf(game.tiles)[0]);
    lesson.roundSize = 19;
    await nextFrame();
    expect(ownPart('error').textContent).to.contain('round-size="19" is not allowed');
    lesson.roundSize = null;
    expect([lesson.state, game.attempts, game.resume()]).to.eql(['playing', 1, true]);
  });
});
