import { expect, nextFrame, waitUntil } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { mountGame } from './game-driver.js';

const patiently = { timeout: 10_000 };
const shownCount = (game) => game.tiles.filter(({ face }) => face !== null).length;

/** All the markup inside an element, shadow roots included. */
function deepMarkup({ shadowRoot }) {
  return shadowRoot
    ? shadowRoot.innerHTML + [...shadowRoot.querySelectorAll('*')].map(deepMarkup).join('')
    : '';
}

async function playByHints({ game, tile }) {
  game.start();
  for (let cells = game.hint(); cells; cells = game.hint()) {
    for (const { row, column } of cells) await click(tile(row, column));
  }
  expect(game.state).to.equal('cleared');
}

describe('memory', () => {
  const leak = / face="|<path|crimson|orchid|blue|cyan|green|yellow|orange/;

  it('shows a miss for a moment, and keeps hidden faces out of the DOM', async () => {
    const { game, pickPair } = await mountGame('seed="2018" variant="Memory"');
    expect(deepMarkup(game)).not.to.match(leak);
    game.start();
    pickPair(game.tiles.slice(0, 2));
    expect([shownCount(game), game.misses]).to.eql([2, 1]);
    expect(deepMarkup(game)).to.match(leak);
    await waitUntil(() => shownCount(game) === 0, 'the miss stayed open', patiently);
    expect(deepMarkup(game)).not.to.match(leak);
  });

  it('closes a miss at a third pick, which counts', async () => {
    const { game, pickPair } = await mountGame('seed="2018" variant="memory"');
    game.start();
    expect(pickPair(game.tiles.slice(0, 3))).to.eql([true, true, true]);
    expect([shownCount(game), game.tiles[2].active, game.attempts]).to.eql([1, true, 1]);
  });

  it('plays to the end', async () =>
    playByHints(await mountGame('variant="memory" rows="2" columns="4"')));
});

describe('connect', () => {
  it('draws the line from one tile to the other', async () => {
    const { game, part, tile, pickPair } = await mountGame('seed="2018" variant="connect"');
    game.start();
    const cells = game.hint();
    pickPair(cells);
    const line = part('board').shadowRoot.querySelector('polyline');
    const corners = [...line.points].map((point) => point.matrixTransform(line.getScreenCTM()));
    for (const [index, end] of [corners[0], corners.at(-1)].entries()) {
      const { x, y } = tile(cells[index].row, cells[index].column).getBoundingClientRect();
      expect(Math.hypot(end.x - x - 50, end.y - y - 50)).to.be.below(4);
    }
    await waitUntil(() => !line.isConnected, 'the line stayed', patiently);
  });

  it('says why two alike did not match', async () => {
    const { game, part, pickPair } = await mountGame('seed="2018" variant="connect"');
    const inner = game.tiles[14];
    game.start();
    pickPair([
      inner,
      game.tiles.find(({ face, row }) => face === inner.face && Math.abs(row - 2) > 1),
    ]);
    expect(part('status').textContent).to.equal('No free line joins those. Pairs left: 18');
  });
});

describe('conceal and hints', () => {
  it('hides faces while idle or paused, and can change mid-game', async () => {
    const { game } = await mountGame('seed="2018" conceal');
    const counts = [shownCount(game)];
    for (const action of ['start', 'pause']) counts.push(game[action]() && shownCount(game));
    expect(deepMarkup(game)).not.to.match(/ face="|<path/);
    game.conceal = false;
    expect([...counts, shownCount(game), game.state]).to.eql([0, 36, 0, 36, 'paused']);
  });

  it('marks and announces a pair, lets go of the active tile, and is counted', async () => {
    const { game, tileNodes, spoken, clearBoard, events } = await mountGame();
    expect(game.hint()).to.equal(null);
    game.start();
    game.pick(5, 0);
    expect(game.hint()).to.eql([
      { row: 0, column: 0 },
      { row: 4, column: 0 },
    ]);
    expect(tileNodes().filter((node) => node.matches('[hinted], [active]'))).to.have.length(2);
    expect(spoken()).to.equal(
      'Hint: orange ring, row 1, column 1. Hint: orange ring, row 5, column 1',
    );
    clearBoard();
    expect(events.at(-1)[1]).to.include({ hints: 1, misses: 0 });
    expect(spoken()).to.contain('Misses: 0 · Hints: 1');
  });

  it('counts and reports a hint once, however often it is asked for while its marks show', async () => {
    const { game } = await mountGame();
    let reported = 0;
    game.addEventListener('match-hint', () => reported++);
    game.start();
    const cells = game.hint();
    game.pick(5, 0);
    expect(game.hint()).to.eql(cells);
    expect([game.save().hints, game.save().active, reported]).to.eql([1, null, 1]);
    for (const { row, column } of cells) game.pick(row, column);
    game.hint();
    expect([game.save().hints, reported]).to.eql([2, 2]);
  });
});

describe('custom pairs', () => {
  const textsOf = (nodes) => nodes.map(({ shadowRoot }) => shadowRoot.textContent).sort();

  it('reads a list or a table, and follows changes to it', async () => {
    const list = await mountGame(
      'seed="1"',
      '<dl><dt> dog </dt><dd>Hund</dd><dt>🐈</dt><dd><ruby>Katze<rt>cat</rt></ruby><br></dd></dl>',
    );
    const table = await mountGame(
      'seed="1"',
      '<table><tr><th>en<th>de<tr><td>dog<td>Hund<tr><td>🐈<td>Katze</table>',
    );
    expect(textsOf(list.tileNodes())).to.eql(['Hund', 'Katze', 'dog', '🐈']);
    expect(table.game.tiles).to.eql(list.game.tiles);
    list.game.querySelector('dd').remove();
    await nextFrame();
    expect(list.part('error').textContent).to.contain('pair 1 needs two sides');
  });

  it('plays a prime count to the end, and equal pairs set again change nothing', async () => {
    const driver = await mountGame('variant="connect"');
    const pairs = () => [...'abcdefg'].map((letter) => [letter, letter.toUpperCase()]);
    driver.game.pairs = pairs();
    expect(driver.game.tiles).to.have.length(14);
    expect(() => driver.game.pick(3, 2)).to.throw(RangeError);
    expect(deepMarkup(driver.game)).not.to.match(/ face="/);
    await playByHints(driver);
    driver.game.pairs = pairs();
    expect(driver.game.state).to.equal('cleared');
  });

  it('keeps every text whole, readable and inside its tile in a narrow column', async () => {
    const { game, tileNodes } = await mountGame();
    const texts = [
      '<img src=x onerror=alert(1)>',
      'Donaudampfschifffahrtsgesellschaft',
      'مرحبا بالعالم',
      'Ångström',
      '日本語のとても長い文章です',
      'word '.repeat(60).trim(),
    ];
    game.style.width = '280px';
    game.pairs = texts.map((text, index) => [text, index]);
    await nextFrame();
    expect(textsOf(tileNodes())).to.include.members(texts);
    for (const node of tileNodes()) {
      const text = node.shadowRoot.querySelector('bdi');
      const [inner, outer] = [text, node].map((box) => box.getBoundingClientRect());
      expect(inner.width <= outer.width && inner.height <= outer.height, text.textContent).to.equal(
        true,
      );
      expect(parseFloat(getComputedStyle(text).fontSize)).to.be.at.least(11);
    }
  });

  it('shows a picture, and the alt text of a broken one', async () => {
    const { game, tileNodes } = await mountGame();
    const image = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
    game.pairs = [
      [
        { image, alt: 'whole' },
        { image: 'data:image/png,', alt: 'broken' },
      ],
    ];
    await waitUntil(() => textsOf(tileNodes()).join() === ',broken', 'no alt text', patiently);
    expect(
      tileNodes()
        .map(({ ariaLabel }) => ariaLabel.split(',')[0])
        .sort(),
    ).to.eql(['broken', 'whole']);
  });
});

describe('languages', () => {
  const load = (code) =>
    new Promise((resolve, reject) => {
      const script = document.createElement('script');
      document.head.append(
        Object.assign(script, { src: `/dist/lang/${code}.js`, onload: resolve, onerror: reject }),
      );
    });

  it('takes up a file that loads late, for the lang that it inherits', async () => {
    const { game, part } = await mountGame();
    const labels = [];
    for (const code of ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh']) {
      game.parentNode.lang = `${code.toUpperCase()}-x`;
      await load(code);
      labels.push(part('button').textContent);
    }
    expect(labels).to.eql(['ابدأ', 'Start', 'empezar', 'commencer', 'スタート', 'começar', '开始']);
    game.parentNode.lang = 'nl';
    await nextFrame();
    expect(part('button').textContent).to.equal('start');
  });

  it("inherits through a shadow root, and lets the page's texts win", async () => {
    const { game, part } = await mountGame();
    await load('es');
    game.parentNode.lang = 'es';
    game.parentNode
      .appendChild(document.createElement('div'))
      .attachShadow({ mode: 'closed' })
      .append(game);
    game.messages = { seed: '#{seed}' };
    await nextFrame();
    expect([part('button').textContent, part('seed').textContent]).to.eql(['empezar', '#2018']);
  });
});
