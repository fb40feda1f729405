import { expect } from '@open-wc/testing';
import { mountGame } from './game-driver.js';

describe('save() and restore()', () => {
  it('carries a running game to another element, paused, with its selection', async () => {
    const { game: from } = await mountGame();
    from.start();
    for (const cell of [
      [3, 1],
      [3, 2],
      [0, 0],
    ])
      from.pick(...cell);
    const save = JSON.parse(JSON.stringify(from.save()));
    const { game } = await mountGame('rows="2" columns="2"');
    expect(game.restore(save)).to.equal(true);
    expect([game.state, game.elapsedMs, game.tiles]).to.eql(['paused', save.elapsedMs, from.tiles]);
    game.resume();
    game.pick(4, 0);
    expect(game.tiles[0].matched).to.equal(true);
  });

  it('does not count a restored win as a new one', async () => {
    const { game, clearBoard, events } = await mountGame();
    game.start();
    clearBoard();
    const save = game.save();
    game.restart();
    events.length = 0;
    game.restore(save);
    expect(events).to.eql([['state-change', { state: 'cleared', previous: 'idle' }]]);
  });

  it('throws for bad data and leaves the game as it was', async () => {
    const { game } = await mountGame();
    game.start();
    game.pick(0, 0);
    for (const data of [null, 'text', {}, { ...game.save(), active: 99 }, { version: 2 }]) {
      expect(() => game.restore(data)).to.throw('The save');
    }
    expect([game.state, game.tiles[0].active]).to.eql(['running', true]);
  });
});
