import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { click, focusedElement, press } from '../../support/input.js';
import { withClay } from '../clay.js';

const patiently = { timeout: 10_000 };

/** Waits until a tap would no longer be the second of a double tap. */
const settled = ({ shadowRoot }) =>
  Promise.all(shadowRoot.getAnimations().map(({ finished }) => finished));

async function mount(attributes = 'seed="2018"') {
  const game = await fixture(`<world-game ${attributes}></world-game>`);
  const find = (selector) => game.shadowRoot.querySelector(selector);
  const events = [];
  for (const name of ['deal', 'act', 'change', 'turn', 'state-change', 'end', 'error']) {
    game.addEventListener(`world-${name}`, ({ detail }) => events.push([name, detail]));
  }
  await waitUntil(
    () => find('canvas').hasAttribute('width'),
    'The map was not painted.',
    patiently,
  );
  return {
    game,
    find,
    events,
    names: () => events.splice(0).map(([name]) => name),
    text: (part) => find(`[part="${part}"]`).innerText,
    button: (value) => find(`button[value="${value}"]`),
    cell: (row, column) => find(`[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`),
  };
}

/** The squares of a canvas that `action` draws on, and how many pictures it prepares. */
async function drawnBy(canvas, action) {
  const prototype = CanvasRenderingContext2D.prototype;
  const { drawImage, scale } = prototype;
  const drawn = { squares: new Set(), images: new Set(), prepared: 0 };
  prototype.drawImage = function (image, x, y) {
    if (this.canvas === canvas) drawn.squares.add(`${y / image.width},${x / image.width}`);
    drawn.images.add(image);
    drawImage.call(this, image, x, y);
  };
  prototype.scale = function (...values) {
    drawn.prepared++;
    scale.apply(this, values);
  };
  try {
    await action();
  } finally {
    Object.assign(prototype, { drawImage, scale });
  }
  return drawn;
}

/** A world that got clay in mid-game, and has since built a kiln. */
async function withKiln() {
  const { game } = await mount();
  game.act('fell', 6, 3);
  game.catalog = withClay(game.catalog);
  game.step();
  game.step();
  expect([game.act('dig', 7, 7), game.act('kiln', 9, 7), game.step()]).to.eql([true, true, true]);
  return game;
}

describe('<world-game>', () => {
  it('shows the facts of a square, and carries out an order by mouse', async () => {
    const { game, cell, button, find, text, events } = await mount();
    await click(cell(6, 3));
    expect(find('dl').textContent).to.equal('growth100%walkableyes');
    expect([...find('dl').querySelectorAll('dd')].map(({ className }) => className)).to.eql([
      'percentage',
      'boolean true',
    ]);
    await click(button('fell'));
    expect(text('stock')).to.match(/12\s+wood/);
    expect(cell(6, 3).ariaLabel).to.match(/health 100%, grass, berries 0%, row 7, column 4$/);
    expect(events.map(([name]) => name)).to.eql(['act', 'change', 'state-change']);
    expect(events[0][1]).to.eql({ name: 'fell', row: 6, column: 3 });
    await click(button('step'));
    expect([game.turn, text('turn'), game.stock.food]).to.eql([1, 'Turn 1 of 40', 35]);
  });

  it('shows a human, the construction under them and the square, each on its own', async () => {
    const { game, cell, button, find } = await mount();
    game.act('hut', 6, 5);
    await click(cell(6, 5));
    expect(find('dl').textContent).to.match(/^health100%age in turns\d+free for an orderno$/);
    await click(button('construction'));
    expect(find('dl').textContent).to.equal('useBeds for 2.needs a workerno');
    await click(button('square'));
    expect(find('dl').textContent).to.equal('berries0%walkableyes');
  });

  it('moves the chosen human, not the nearest, and says when a square will not do', async () => {
    const { game, cell, button, text } = await mount();
    game.run();
    await click(cell(6, 5));
    await click(button('move'));
    expect(game.state).to.equal('paused');
    await settled(game);
    await click(cell(5, 8));
    expect(text('status')).to.contain('does not suit');
    await click(cell(9, 7));
    expect([game.square(9, 7).human.name, game.square(6, 5).human]).to.eql(['Fern', null]);
  });

  it('plays by keyboard, and keeps the focus on the map', async () => {
    const { game, cell, button } = await mount();
    cell(6, 5).focus();
    await press('Enter', 'Enter', 'ArrowUp', 'Escape', 'Enter');
    expect([game.state, focusedElement()]).to.eql(['idle', button('gather')]);
    await press('Tab', 'Space');
    expect([game.square(5, 5).land, focusedElement()]).to.eql(['field', cell(5, 5)]);
    await press('ArrowLeft', 'ArrowLeft', '1', 'n');
    expect([game.stock.wood, game.turn]).to.eql([12, 1]);
  });

  it('says what each order that cannot be given is waiting for', async () => {
    const { game, cell, button } = await mount();
    const reason = (name) => button(name).lastChild.textContent;
    await click(cell(7, 7));
    expect([reason('gather'), reason('house')]).to.eql([
      'Needs berries at 100%.',
      'Beds for 5. Needs more wood.',
    ]);
    await click(cell(15, 0));
    expect(reason('plant')).to.equal('No free human can walk here in 4 steps.');
    for (const row of [6, 7, 8, 9]) game.act('move', row === 6 ? 5 : row, row === 6 ? 5 : 8);
    expect(reason('plant')).to.equal('Everyone is busy this turn.');
  });

  it('keeps the focus when a key ends the game', async () => {
    const { game, cell } = await mount();
    while (game.turn < 12) game.step();
    cell(7, 7).focus();
    await press('Enter', 'n');
    await nextFrame();
    expect([game.state, focusedElement()]).to.eql(['lost', cell(7, 7)]);
  });

  it('ends once, refuses more, and starts the same map again', async () => {
    const { game, find, text, events, names } = await mount();
    const first = game.save();
    while (game.turn < 12) game.step();
    names();
    game.step();
    expect(events.at(-1)).to.eql(['end', { won: false, turn: 13, population: 0 }]);
    expect(names()).to.eql(['change', 'turn', 'state-change', 'end']);
    expect(text('result')).to.contain('died out');
    expect([game.step(), game.run(), game.act('plant', 5, 5)]).to.eql([false, false, false]);
    game.restore(game.save());
    expect([game.state, names()]).to.eql(['lost', ['deal']]);
    await settled(game);
    await click(find('.result [value="retry"]'));
    expect(game.save()).to.eql(first);
  });

  it('repaints only the squares that changed, from pictures that it prepares once', async () => {
    const { game, find, events } = await mount();
    const canvas = find('canvas');
    for (const action of [() => game.act('fell', 6, 3), () => game.step()]) {
      const { squares } = await drawnBy(canvas, action);
      const [, { squares: changed }] = events.findLast(([name]) => name === 'change');
      expect(squares.size).to.be.above(1);
      expect(changed.map(({ row, column }) => `${row},${column}`)).to.include.members([...squares]);
    }
    const patched = canvas.toDataURL();
    const whole = await drawnBy(canvas, () => game.restore(game.save()));
    expect([whole.squares.size, whole.prepared]).to.eql([256, 0]);
    expect(whole.images.size).to.be.below(16);
    expect(canvas.toDataURL() === patched).to.equal(true);
  });

  it('paints only what is near the screen of the largest map, wherever the keys take it', async () => {
    const { game, find, cell } = await mount('seed="2018" size="128"');
    const canvas = find('canvas');
    const { squares } = await drawnBy(canvas, () => game.step());
    expect(squares.size).to.be.within(1, 24 * 24);
    find('[aria-selected]').focus();
    await press('End', 'ArrowLeft', 'ArrowDown');
    const focused = focusedElement();
    expect(focused).to.equal(cell(Number(focused.parentNode.ariaRowIndex) - 1, 126));
    expect(game.shadowRoot.querySelectorAll('[role="gridcell"]')).to.have.length(256);
    const right = (node) => Math.round(node.getBoundingClientRect().right);
    await waitUntil(
      () => right(canvas) === right(cell(Number(focused.parentNode.ariaRowIndex) - 1, 127)),
      '',
      patiently,
    );
    expect(right(focused)).to.be.at.most(right(find('.map')));
  });

  it('takes new catalogs in mid-game, and plays what they add', async () => {
    const { game, cell, button, text, find } = await mount();
    game.act('fell', 6, 3);
    game.catalog = withClay(game.catalog);
    expect([game.state, game.stock]).to.eql(['paused', { food: 40, wood: 12, stone: 0, clay: 1 }]);
    game.step();
    game.step();
    await click(cell(7, 7));
    expect(button('square').innerText).to.equal('marsh');
    const pixel = (row, column) => {
      const side = find('canvas').width / 16;
      return String(
        find('canvas')
          .getContext('2d')
          .getImageData(column * side + 2, row * side + 2, 1, 1).data,
      );
    };
    expect(pixel(7, 7)).to.equal(pixel(7, 8)).and.not.equal(pixel(9, 7));
    await click(button('dig'));
    await click(cell(9, 7));
    await click(button('kiln'));
    await click(button('step'));
    expect(text('stock')).to.match(/2\s+stone \(\+2\)/);
  });

  it('restores a save with its own catalogs, which a new game keeps and the setting never gets', async () => {
    const game = await withKiln();
    const other = await mount('');
    other.game.restore(game.save());
    expect(other.game.save()).to.eql(game.save());
    other.game.newGame(2018);
    expect([other.game.stock.clay, other.game.catalog.resources.clay]).to.eql([1, undefined]);
  });

  it('keeps what stands on the map when its catalog is taken away', async () => {
    const game = await withKiln();
    game.catalog = null;
    expect([game.step(), game.square(9, 7).construction, game.square(7, 7).land]).to.eql([
      true,
      'kiln',
      'marsh',
    ]);
  });

  it('deals an untouched world again for new catalogs, and ignores the same ones', async () => {
    const { game, names } = await mount();
    const neighbour = await mount();
    const catalog = withClay(game.catalog);
    game.catalog = catalog;
    await nextFrame();
    expect([game.square(7, 5).land, names()]).to.eql(['marsh', ['deal']]);
    game.catalog = JSON.stringify(catalog);
    catalog.resources.clay.start = 99;
    expect([game.stock.clay, names()]).to.eql([1, []]);
    game.step();
    expect([neighbour.game.turn, neighbour.game.stock.clay, neighbour.names()]).to.eql([
      0,
      undefined,
      [],
    ]);
  });

  it('refuses a bad catalog by its path, shows its texts as text, and goes on', async () => {
    const { game, text, events, find } = await mount();
    const catalog = game.catalog;
    game.step();
    catalog.constructions.hut.cost = { '<b>gold</b>': 1 };
    game.catalog = catalog;
    await nextFrame();
    expect(events.at(-1)[1].code).to.equal('invalid-catalog');
    expect(text('error')).to.contain('catalog.constructions.hut.cost.<b>gold</b>: the key must be');
    expect([game.act('hut', 7, 7), game.stock.wood, find('[part="error"]').hidden]).to.eql([
      true,
      0,
      true,
    ]);
  });

  it('names a bad setting and recovers', async () => {
    const { game, text, find } = await mount();
    game.step();
    game.size = 129;
    expect([game.step(), text('error')]).to.eql([
      false,
      'size="129" is not allowed. Use a whole number from 8 to 128.',
    ]);
    game.size = ' 16 ';
    await nextFrame();
    expect([game.turn, find('[part="error"]').hidden]).to.eql([1, true]);
    game.size = 8;
    await nextFrame();
    expect([game.turn, game.shadowRoot.querySelectorAll('[role="gridcell"]').length]).to.eql([
      0, 64,
    ]);
  });

  it('throws for a square off the map or a bad seed', async () => {
    const { game } = await mount('size="8"');
    expect(() => game.square(8, 0)).to.throw(RangeError);
    expect(() => game.act('plant', 0, -1)).to.throw(RangeError);
    expect(() => game.newGame(0.5)).to.throw('seed="0.5"');
  });
});
