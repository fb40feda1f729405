import { expect, nextFrame } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { pairsOf } from '../pairs-of.js';
import { mountGame } from './game-driver.js';

const deal = { seed: 7, rows: 2, columns: 2 };

describe('a hosted board', () => {
  afterEach(() => localStorage.clear());

  it("takes the place of the player's game, which comes back as it was and was never saved over", async () => {
    const { game, tile, pickPair } = await mountGame('seed="2018" storage-key="own"');
    game.start();
    pickPair(pairsOf(game.tiles)[0]);
    game.pick(5, 5);
    const steps = [];
    game.host({ deal, onStep: (step) => steps.push(step) });
    const stored = localStorage.getItem('own');
    game.start();
    const hinted = game.hint();
    for (const { row, column } of hinted) await click(tile(row, column));
    const [first, second] = hinted.map(({ row, column }) => 2 * row + column);
    expect(steps).to.eql([
      { type: 'hint', tile: first },
      { type: 'attempt', first, second },
    ]);
    expect([localStorage.getItem('own'), game.storageKey]).to.eql([stored, 'own']);
    game.host(null);
    expect(JSON.parse(stored)).to.deep.include(game.save());
    expect([game.state, game.attempts, game.tiles[35].active]).to.eql(['paused', 1, true]);
  });

  it('stays through a new game and new settings, until its host lets go', async () => {
    const { game } = await mountGame();
    game.host({ deal });
    game.seed = 5;
    await nextFrame();
    expect([game.newGame(), game.restart(), game.currentSeed]).to.eql([false, false, 7]);
    game.host({ deal, onNewGame: () => game.host(null) });
    expect([game.newGame(), game.currentSeed]).to.eql([true, 5]);
  });

  it('is cleared without its spare tiles, and moves the selection where its host says so', async () => {
    const { game } = await mountGame();
    const tiles = [{ face: 0 }, { face: 1, spare: true }, { face: 0 }];
    game.host({ deal, tiles, movesSelection: (_, picked) => picked === 0 });
    game.start();
    game.pick(0, 1);
    game.pick(0, 0);
    expect([game.attempts, game.tiles[0].active]).to.eql([0, true]);
    game.pick(1, 0);
    expect(game.state).to.equal('cleared');
  });

  it('is refused if its attempts break the rules, and nothing changes', async () => {
    const { game } = await mountGame();
    expect(() => game.host({ deal, attempts: [[0, 0, 0]] })).to.throw('"attempts"');
    expect([game.currentSeed, game.newGame(3)]).to.eql([2018, true]);
  });
});
