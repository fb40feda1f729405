import { expect, nextFrame } from '@open-wc/testing';
import { driverFor, mountGame } from './game-driver.js';

describe('<match-game> members', () => {
  it('returns false for an action that the state does not allow', async () => {
    const { game, clearBoard } = await mountGame();
    const refused = (...names) => {
      for (const name of names)
        expect(game[name](0, 0), `${name} in ${game.state}`).to.equal(false);
    };
    refused('pause', 'resume', 'exit', 'pick');
    expect(game.start()).to.equal(true);
    refused('start', 'resume', 'exit');
    expect(game.pause()).to.equal(true);
    refused('start', 'pause', 'exit', 'pick');
    expect([game.resume(), game.pick(3, 1), game.pick(3, 2), game.pick(3, 1)]).to.eql([
      true,
      true,
      true,
      false,
    ]);
    clearBoard();
    refused('start', 'pause', 'resume', 'pick');
    expect(game.exit()).to.equal(true);
    refused('start', 'pause', 'resume', 'exit', 'pick');
    expect([game.restart(), game.state]).to.eql([true, 'idle']);
  });

  it('throws for a place off the board or a bad seed, and plays on', async () => {
    const { game } = await mountGame();
    game.start();
    expect(() => game.pick(6, 0)).to.throw(RangeError, 'Row 6, column 0');
    expect(() => game.pick(0, -1)).to.throw(RangeError);
    expect(() => game.newGame(0.5)).to.throw(RangeError, 'seed="0.5"');
    expect(game.state).to.equal('running');
  });

  it('hands out copies', async () => {
    const { game } = await mountGame();
    game.tiles[0].face = 1;
    expect(game.tiles[0]).to.eql({ row: 0, column: 0, face: 6, active: false, matched: false });
  });

  it('restarts on the same board, and deals a new one on request', async () => {
    const { game, faces, part, clearBoard } = await mountGame('');
    const [seed, dealt] = [game.currentSeed, faces()];
    expect(part('seed').textContent).to.equal(`Seed ${seed}`);
    game.start();
    clearBoard();
    game.restart();
    expect([game.currentSeed, faces(), game.elapsedMs]).to.eql([seed, dealt, 0]);
    game.newGame();
    expect(game.currentSeed).not.to.equal(seed);
    game.newGame(0);
    expect(faces()).to.equal('541350436235574554175220233615424213');
  });

  it('fires the events of the last pair in order, after rendering', async () => {
    const { game, events, pickPair, part } = await mountGame('seed="2018" rows="2" columns="2"');
    const [a, b, first, second] = game.tiles
      .sort((x, y) => x.face - y.face)
      .map(({ row, column }) => ({ row, column }));
    game.start();
    pickPair([a, b]);
    events.length = 0;
    let seen;
    game.parentNode.addEventListener('match-attempt', ({ composed }) => {
      seen = [composed, part('button').textContent];
    });
    pickPair([first, second]);
    game.exit();
    expect(seen).to.eql([false, 'exit']);
    expect(events).to.eql([
      ['tile-activate', first],
      ['tile-activate', second],
      ['tile-deactivate', first],
      ['tile-deactivate', second],
      ['attempt', { first, second, matched: true }],
      ['state-change', { state: 'cleared', previous: 'running' }],
      ['clear', { elapsedMs: game.elapsedMs, attempts: 2, misses: 0, hints: 0, seed: 2018 }],
      ['state-change', { state: 'exit', previous: 'cleared' }],
      ['exit', null],
    ]);
  });

  it('replaces texts, as text, without disturbing the game', async () => {
    const { game, part, tile } = await mountGame();
    game.start();
    game.messages = { pause: '<b>halt</b>', face6: 'Ring', seed: undefined };
    await nextFrame();
    expect([game.state, part('button').textContent, part('seed').textContent]).to.eql([
      'running',
      '<b>halt</b>',
      'Seed 2018',
    ]);
    expect(tile(0, 0).ariaLabel).to.equal('Ring, row 1, column 1');
  });
});

describe('<match-game> settings', () => {
  it('applies the changes of one task together', async () => {
    const { game, events, tileNodes } = await mountGame('seed="1" rows="2" columns="3"');
    game.rows = 3;
    game.columns = 4;
    await nextFrame();
    expect(tileNodes()).to.have.length(12);
    expect(events).to.eql([]);
    expect([game.getAttribute('rows'), game.rows, game.seed]).to.eql(['3', 3, 1]);
  });

  it('deals again for a changed value, and not for the same one', async () => {
    const { game } = await mountGame();
    game.start();
    Object.assign(game, { seed: ' +2018 ', rows: 6, columns: '', symbols: 'OFF' });
    expect(game.state).to.equal('running');
    game.seed = 7;
    expect([game.state, game.currentSeed]).to.eql(['idle', 7]);
  });

  it('hides the shapes with symbols="off"', async () => {
    const { tile } = await mountGame('seed="2018" symbols=" Off "');
    expect(tile(0, 0).shadowRoot.querySelector('svg').checkVisibility()).to.equal(false);
  });

  const badSettings = [
    ['seed', '1e3', '2147483647'],
    ['seed', '<img src=x>', '2147483647'],
    ['rows', '1', '2 to 32'],
    ['columns', '6.5', '2 to 32'],
    ['variant', 'snap', 'classic, memory, connect'],
    ['conceal', 'maybe', 'no value'],
    ['symbols', 'maybe', 'on, off'],
    ['log', 'loud', 'verbose'],
  ];
  for (const [name, value, allowed] of badSettings) {
    it(`reports ${name}="${value}" once, and loses nothing`, async () => {
      const { game, part, events } = await mountGame();
      const good = game[name];
      game.start();
      game.pick(0, 0);
      game[name] = value;
      await nextFrame();
      expect([game.resume(), game.restart()]).to.eql([false, false]);
      const message = part('error').innerText;
      expect(message).to.contain(`${name}="${value}"`).and.contain(allowed);
      expect(events.filter(([type]) => type === 'error')).to.eql([
        ['error', { code: `invalid-${name}`, message }],
      ]);
      expect(part('board').checkVisibility()).to.equal(false);
      game[name] = good;
      expect([game.resume(), game.tiles[0].active]).to.eql([true, true]);
      expect(part('error').checkVisibility()).to.equal(false);
    });
  }

  it('reports a setting that is bad from the start to a listener added just after', async () => {
    const holder = (await mountGame()).game.parentNode;
    holder.innerHTML = '<match-game rows="3" columns="3"></match-game>';
    const { game, events } = driverFor(holder.firstChild);
    await nextFrame();
    expect([events[0][1].code, game.tiles, game.start()]).to.eql(['invalid-size', [], false]);
    game.rows = 2;
    expect(game.tiles).to.have.length(6);
  });
});
