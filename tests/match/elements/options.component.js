import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { mountGame } from './game-driver.js';

const patiently = { timeout: 10_000 };
const styleOf = (node) => getComputedStyle(node);

describe('limits and players', () => {
  it('counts down to 00:00, says that time is up, and offers another game', async () => {
    const { game, part, time, spoken } = await mountGame('seed="2018" time-limit="1"');
    const fails = [];
    game.addEventListener('match-fail', ({ detail }) => fails.push(detail));
    expect(time()).to.equal('00:01');
    await click(part('button'));
    await waitUntil(() => game.state === 'exit', 'it never ended', patiently);
    expect([time(), game.elapsedMs, fails]).to.eql([
      '00:00',
      1000,
      [{ reason: 'time', pairsLeft: 18 }],
    ]);
    expect(spoken()).to.contain('Time is up: 0 / 18');
    // The panel takes no tap while it arrives, for it may land under a finger.
    expect(styleOf(part('button')).pointerEvents).to.equal('none');
    await waitUntil(
      () => styleOf(part('button')).pointerEvents !== 'none',
      'still dead',
      patiently,
    );
    await click(part('button'));
    expect([game.state, time()]).to.eql(['idle', '00:01']);
  });

  it('shows the attempts that are left, and refuses to put a turned tile back', async () => {
    const { game, part, tile } = await mountGame('seed="2018" variant="memory" attempt-limit="2"');
    game.start();
    for (const column of [0, 0, 1]) await click(tile(0, column));
    expect([game.attempts, part('attempts').textContent]).to.eql([1, 'Attempts left: 1']);
    expect([game.pick(1, 0), game.pick(1, 0), game.hint()]).to.eql([true, false, null]);
  });

  it('shows and says whose turn it is, and names the winner', async () => {
    const { game, part, spoken, pickPair, clearBoard } = await mountGame('seed="2018" players="2"');
    game.start();
    pickPair(game.tiles.slice(0, 2));
    expect([game.player, part('turn').textContent]).to.eql([1, 'Player 2 0']);
    expect(spoken()).to.match(/Player 2 to play$/);
    clearBoard();
    expect(game.scores).to.eql([0, 18]);
    expect(part('result').innerText).to.match(/^Player 2 wins\s+0 : 18/);
  });
});

describe("a page's branding", () => {
  it('reaches tiles by their state, the game by its state, and the backs', async () => {
    const holder = await fixture(`<div><style>
      match-game { --match-back-image: linear-gradient(red, blue); }
      match-game::part(face-down) { order: 1; }
      match-game::part(active) { order: 2; }
      match-game::part(matched) { order: 3; }
    </style></div>`);
    const { game, tile, pickPair, tileNodes } = await mountGame('seed="2018" variant="memory"');
    holder.append(game);
    expect(game.matches(':state(idle)')).to.equal(true);
    game.start();
    pickPair(game.hint());
    game.pick(5, 5);
    const count = (order) => tileNodes().filter((node) => styleOf(node).order === order).length;
    expect(['1', '2', '3'].map(count)).to.eql([33, 1, 2]);
    expect([game.matches(':state(running)'), game.matches(':state(idle)')]).to.eql([true, false]);
    expect(styleOf(tile(5, 4)).backgroundImage).to.match(/^linear-gradient/);
  });

  it('shows the result slot at the end, and takes no pairs from it', async () => {
    const own = '<div slot="result"><table><tr><td>a<td>b</table><button>next</button></div>';
    const { game, clearBoard } = await mountGame('seed="2018"', own);
    const button = game.querySelector('button');
    expect([game.tiles.length, button.offsetWidth]).to.eql([36, 0]);
    game.start();
    clearBoard();
    expect(button.offsetWidth).to.be.above(0);
    // It takes no tap while it arrives.
    expect(styleOf(button).pointerEvents).to.equal('none');
  });
});

describe('fitting a height', () => {
  const scrollerOf = (part) => part('board').shadowRoot.querySelector('.scroller');

  for (const property of ['height', 'max-height']) {
    it(`shows every row inside a ${property}`, async () => {
      const { game, tile, part } = await mountGame(`seed="2018" style="${property}: 390px"`);
      await nextFrame();
      const { width, height, bottom } = tile(5, 5).getBoundingClientRect();
      expect(width).to.be.within(40, 50).and.closeTo(height, 0.1);
      expect(bottom).to.be.below(part('status').getBoundingClientRect().top);
      expect([game.offsetHeight, part('card').offsetHeight]).to.eql([390, 390]);
      expect(scrollerOf(part).scrollHeight).to.equal(scrollerOf(part).clientHeight);
    });
  }

  it('scrolls both ways rather than draw a tile under 24 px', async () => {
    const { game, tile, part } = await mountGame(
      'rows="20" columns="20" style="height: 300px; width: 300px"',
    );
    game.start();
    // Not the last tile, which WebKitGTK's floating scroll bars cover.
    tile(19, 19).scrollIntoView({ block: 'nearest' });
    await click(tile(17, 17));
    const { scrollTop, scrollLeft } = scrollerOf(part);
    expect([tile(0, 0).offsetWidth, tile(0, 0).offsetHeight, game.tiles[357].active]).to.eql([
      24,
      24,
      true,
    ]);
    expect(Math.min(scrollTop, scrollLeft)).to.be.above(100);
  });
});
