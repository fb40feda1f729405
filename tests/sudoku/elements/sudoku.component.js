import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { click, focusedElement, moveTo, press } from '../../support/input.js';

const patiently = { timeout: 10_000 };
/** Of seed 2018, whose first row is `.4..7.19.`. */
const solution =
  '845376192936128574172495638218753469354962781769814325683549217491237856527681943';

async function mount(attributes = 'seed="2018"') {
  const game = await fixture(`<sudoku-game ${attributes}></sudoku-game>`);
  const part = (name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
  const { values } = game;
  const board = part('board').shadowRoot;
  const events = [];
  for (const name of ['change', 'state-change', 'win', 'error']) {
    game.addEventListener(`sudoku-${name}`, ({ detail }) => events.push([name, detail]));
  }
  return {
    game,
    part,
    events,
    givens: values,
    cell: (index) => board.querySelectorAll('[role="gridcell"]')[index],
    ringButton: (digit) => board.querySelector(`button[value="${digit}"]`),
    tool: (name) => game.shadowRoot.querySelector(`button[value="${name}"]`),
  };
}

function hueOf(node) {
  const [red, green, blue] = getComputedStyle(node).backgroundColor.match(/\d+/g).map(Number);
  return red > 2 * green ? 'red' : blue > red + 30 ? 'blue' : 'neither';
}

describe('<sudoku-game> with a mouse', () => {
  it('offers 1 to 9 in a circle on hover, and a way to erase', async () => {
    const { game, cell, ringButton } = await mount();
    await moveTo(cell(40));
    await waitUntil(() => ringButton(6).checkVisibility(), 'no ring', patiently);
    const centre = (node) => {
      const { x, y, width } = node.getBoundingClientRect();
      return [x + width / 2, y + width / 2];
    };
    const [x, y] = centre(cell(40));
    for (let digit = 0; digit <= 9; digit++) {
      const [buttonX, buttonY] = centre(ringButton(digit));
      expect(Math.hypot(buttonX - x, buttonY - y)).to.be.closeTo(40, 1);
    }
    await click(ringButton(6));
    expect([game.values[40], ringButton(6).checkVisibility()]).to.eql([6, false]);
    await click(cell(40));
    await click(ringButton(0));
    expect(game.values[40]).to.equal(0);
  });

  it('lets a click reach every neighbour of an open ring, and keys reach the cell', async () => {
    const { game, cell, givens } = await mount();
    for (const neighbour of [30, 31, 32, 39, 41, 48, 49, 50]) {
      await click(cell(40));
      await click(cell(neighbour));
      expect(focusedElement() === cell(neighbour), `cell ${neighbour}`).to.equal(true);
    }
    expect(game.values).to.eql(givens);
    await press('4');
    expect(game.values[50]).to.equal(4);
  });

  it('types into the cell that the ring is on, even if another was clicked', async () => {
    const { game, cell, ringButton } = await mount();
    await click(cell(0));
    await press('8');
    await moveTo(cell(40));
    await waitUntil(() => ringButton(6).checkVisibility(), 'no ring', patiently);
    const isOutlined = (index) => getComputedStyle(cell(index)).outlineStyle === 'solid';
    expect([isOutlined(40), isOutlined(41)]).to.eql([true, false]);
    await press('6');
    expect([game.values[0], game.values[40], focusedElement() === cell(40)]).to.eql([8, 6, true]);
  });

  it('leaves the ring for the cell that a hint is about', async () => {
    const { game, cell, ringButton, givens } = await mount();
    await click(cell(80));
    await press('h');
    expect(getComputedStyle(cell(80)).outlineStyle).to.equal('none');
    const lit = givens.findIndex((_, index) => cell(index).matches('.cell'));
    expect(ringButton(1).checkVisibility()).to.equal(false);
    await press(solution[lit]);
    expect([game.values[80], game.values[lit]]).to.eql([0, Number(solution[lit])]);
  });

  it('keeps an entry from the pencil, and says why', async () => {
    const { game, cell, part } = await mount();
    await click(cell(0));
    await press('8', 'p', '3');
    expect([game.values[0], game.mark(0, 0, 3)]).to.eql([8, false]);
    expect(part('status').textContent).to.contain('Erase it to make notes');
    await press('Delete', '3');
    expect([cell(0).textContent, part('status').textContent]).to.eql([
      '3',
      game.messages.pencilHelp,
    ]);
  });

  it('offers no ring on a given cell, and never changes it', async () => {
    const { game, cell, ringButton } = await mount();
    await click(cell(1));
    expect(ringButton(1).checkVisibility()).to.equal(false);
    await press('5', 'Delete');
    expect([game.values[1], game.enter(0, 1, 5)]).to.eql([4, false]);
  });

  it('turns a wrong entry red although it breaks no rule, and a right one blue', async () => {
    const { game, cell, part } = await mount();
    game.enter(0, 0, 3);
    expect([game.check, hueOf(cell(0)), cell(0).ariaInvalid, part('status').textContent]).to.eql([
      'solution',
      'red',
      'true',
      'The 3 at row 1, column 1 is wrong.',
    ]);
    game.enter(0, 0, 8);
    expect([hueOf(cell(0)), cell(0).ariaInvalid]).to.eql(['blue', null]);
  });

  it('changes its check in the middle of a game, and gives nothing away by the rules', async () => {
    const { game, cell, part } = await mount();
    game.enter(0, 0, 3);
    game.check = ' Rules ';
    await nextFrame();
    expect([
      game.values[0],
      hueOf(cell(0)),
      cell(0).ariaInvalid,
      part('status').textContent,
    ]).to.eql([3, 'blue', null, game.messages.help]);
  });

  it('by the rules, turns a clash red and marks its partner, and any other entry blue', async () => {
    const { game, cell, part } = await mount('seed="2018" check="rules"');
    game.enter(0, 0, 4);
    expect([hueOf(cell(0)), cell(0).ariaInvalid, cell(1).ariaLabel]).to.eql([
      'red',
      'true',
      '4, given, clashes, row 1, column 2',
    ]);
    expect(getComputedStyle(cell(1).firstChild).outlineStyle).to.equal('solid');
    expect(part('status').textContent).to.equal(
      'The 4 at row 1, column 1 clashes with row 1, column 2.',
    );
    // Wrong, but it breaks no rule.
    game.enter(0, 0, 3);
    expect([hueOf(cell(0)), getComputedStyle(cell(1).firstChild).outlineStyle]).to.eql([
      'blue',
      'none',
    ]);
  });

  it('goes on taking keys after a click on a tool', async () => {
    const { cell, tool } = await mount();
    await click(cell(0));
    await click(tool('pencil'));
    await press('3');
    expect(cell(0).ariaLabel).to.contain('notes 3');
  });

  it('keeps the ring open for more notes, until the cell is erased', async () => {
    const { cell, tool, ringButton } = await mount();
    await click(tool('pencil'));
    await click(cell(0));
    for (const digit of [3, 8]) await click(ringButton(digit));
    expect(cell(0).ariaLabel).to.contain('notes 3 8');
    await click(ringButton(0));
    expect([cell(0).textContent, ringButton(0).checkVisibility()]).to.eql(['', false]);
  });

  it('highlights the twins of the focused digit', async () => {
    const { cell, givens } = await mount();
    await click(cell(38));
    const lit = givens.flatMap((_, index) => (cell(index).matches('.same') ? index : []));
    expect(lit).to.eql([1, 79]);
  });
});

describe('<sudoku-game> with a keyboard', () => {
  it('plays to the win', async () => {
    const { game, part, givens, events } = await mount();
    part('button').focus();
    await press('Tab');
    for (let row = 0; row < 9; row++) {
      for (let index = 9 * row; index < 9 * row + 9; index++) {
        if (!givens[index]) await press(solution[index]);
        await press(...(index % 9 < 8 ? ['ArrowRight'] : ['Home', 'ArrowDown']));
      }
    }
    expect(part('result').innerText).to.match(/^You win the game!\s+\d\d:\d\d/);
    expect(events.at(-1)).to.eql(['win', { elapsedMs: game.elapsedMs, hints: 0 }]);
    expect([game.state, game.enter(0, 0, 1), game.undo(), game.hint()]).to.eql([
      'won',
      false,
      false,
      null,
    ]);
  });

  it('pencils with no Shift, clears marks that an entry rules out, and undoes all of it', async () => {
    const { game, cell } = await mount();
    cell(0).focus();
    await press('p', '3', '8', 'p', 'ArrowRight', 'ArrowRight', '3');
    expect(cell(0).ariaLabel).to.equal('empty, notes 8, row 1, column 1');
    await sendKeys({ down: 'Control' });
    await press('z');
    expect([cell(0).textContent, game.values[2]]).to.eql(['38', 0]);
    await press('y');
    await sendKeys({ up: 'Control' });
    expect([cell(0).textContent, game.values[2], game.redo()]).to.eql(['8', 3, false]);
  });

  it('opens the ring with Enter, turns it with arrows, and leaves it with Escape', async () => {
    const { game, cell } = await mount();
    cell(0).focus();
    await press('Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter', 'Enter', 'Escape');
    expect([game.values[0], focusedElement() === cell(0)]).to.eql([8, true]);
  });
});

describe('<sudoku-game> members', () => {
  it('hints at a wrong entry first, then names a step and lights its cell', async () => {
    const { game, cell, part, tool } = await mount();
    game.enter(0, 0, 3);
    await click(tool('hint'));
    expect([part('status').textContent, cell(0).matches('.cell')]).to.eql([
      'The 3 at row 1, column 1 is wrong.',
      true,
    ]);
    game.undo();
    const {
      technique,
      message,
      cells: [{ row, column }],
      digits,
    } = game.hint();
    expect([technique, digits, cell(9 * row + column).matches('.cell')]).to.eql([
      'box-single',
      [Number(solution[9 * row + column])],
      true,
    ]);
    expect(part('status').textContent)
      .to.equal(message)
      .and.match(/^Hidden single: in box \d/);
  });

  it('names the lines and cells of an expert step', async () => {
    const { game } = await mount('seed="2018" difficulty="expert"');
    let step = game.hint();
    for (; step.technique !== 'x-wing'; step = game.hint()) {
      if (!step.removals.length)
        game.enter(step.cells[0].row, step.cells[0].column, step.digits[0]);
    }
    expect(step.message).to.equal(
      'X-wing: in row 6 and row 7, every 5 lies in column 2 and column 9. Rule out 5 at row 8, column 2; row 8, column 9.',
    );
  });

  it('hides the digits while paused, and comes back paused from a save', async () => {
    const { game, cell } = await mount();
    game.enter(0, 0, 8);
    const save = game.save();
    game.newGame(1);
    expect(() => game.restore({ ...save, cursor: 9 })).to.throw('cursor');
    game.restore(save);
    expect([game.state, cell(1).innerText, game.enter(0, 2, 5)]).to.eql(['paused', '', false]);
    game.resume();
    expect([cell(0).textContent, game.undo(), game.values[0]]).to.eql(['8', true, 0]);
  });

  it('throws for a place or digit out of range', async () => {
    const { game } = await mount();
    for (const values of [
      [9, 0, 1],
      [0, -1, 1],
      [0, 0, 10],
      [0, 0, '1'],
    ]) {
      expect(() => game.enter(...values)).to.throw(RangeError);
    }
  });

  it('makes a new puzzle each time by itself, after the page has had its turn', async () => {
    const holder = await fixture('<div></div>');
    holder.innerHTML = '<sudoku-game difficulty=" Expert "></sudoku-game>'.repeat(2);
    const seeds = new Set();
    holder.addEventListener('sudoku-deal', ({ detail }) => seeds.add(detail.seed));
    await Promise.resolve();
    expect(holder.firstChild.shadowRoot.querySelector('[part="status"]').textContent).to.equal(
      'Making a puzzle…',
    );
    await waitUntil(() => seeds.size === 2, 'no puzzles', patiently);
    expect(holder.firstChild.values).not.to.eql(holder.lastChild.values);
  });

  it('says that it shows the first puzzle of a collection', async () => {
    const { game, part, givens } = await mount();
    game.puzzle = `.${solution.slice(1)}\n${givens.join('')}`;
    await nextFrame();
    expect([game.values.lastIndexOf(0), part('status').textContent]).to.eql([
      0,
      game.messages.firstOfMany,
    ]);
  });

  it('says that a puzzle has several solutions, and turns only its clashes red', async () => {
    const { game, part, cell } = await mount(`puzzle="5${'.'.repeat(80)}"`);
    expect(part('status').textContent).to.equal(game.messages.several);
    const hues = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
      (digit) => game.enter(0, 8, digit) && hueOf(cell(8)),
    );
    expect(hues.join(' ')).to.equal('blue blue blue blue red blue blue blue blue');
    expect(part('status').textContent).to.equal(game.messages.several);
  });

  it('names each bad setting, and loses nothing', async () => {
    const { game, part, events } = await mount();
    game.enter(0, 0, 8);
    const faults = [
      ['difficulty', 'evil', 'invalid-difficulty'],
      ['check', 'never', 'invalid-check'],
      ['puzzle', '123', 'puzzle-length'],
      ['puzzle', '.'.repeat(81), 'puzzle-ambiguous'],
    ];
    for (const [name, value, code] of faults) {
      game[name] = value;
      await nextFrame();
      expect(part('error').innerText).to.contain(`${name}="${value.slice(0, 20)}`);
      expect(events.findLast(([type]) => type === 'error')[1].code).to.equal(code);
      game[name] = null;
    }
    expect([game.resume(), game.values[0]]).to.eql([true, 8]);
  });
});
