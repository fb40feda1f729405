import { expect } from '@open-wc/testing';
import {
  click,
  focusedElement,
  loggedBy,
  mouseDown,
  mouseUp,
  moveTo,
  press,
} from '../../support/input.js';
import { pairsOf } from '../pairs-of.js';
import { mountGame } from './game-driver.js';

const isOutlined = (node) => {
  const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(node);
  return (
    outlineStyle === 'solid' && parseFloat(outlineWidth) >= 3 && outlineColor === 'rgb(0, 0, 0)'
  );
};
const colourOf = (node) => getComputedStyle(node).backgroundColor;

describe('playing with a mouse', () => {
  it('shows 100 px tiles in the original colours, each with its own shape, before the start', async () => {
    const { game, tileNodes, part, time } = await mountGame();
    const rgb = [
      '220, 20, 60',
      '218, 112, 214',
      '65, 105, 225',
      '0, 245, 255',
      '0, 201, 87',
      '255, 255, 0',
      '255, 140, 0',
      '154, 255, 154',
    ];
    const faces = [...'670230072101311015244200626100720576'];
    expect(tileNodes().map(colourOf)).to.eql(faces.map((face) => `rgb(${rgb[face]})`));
    for (const node of tileNodes()) {
      expect([node.offsetWidth, node.offsetHeight]).to.eql([100, 100]);
      expect(getComputedStyle(node).border).to.equal('1px solid rgb(0, 0, 0)');
    }
    const shapes = tileNodes().map((node) =>
      node.shadowRoot.querySelector('path').getAttribute('d'),
    );
    expect(new Set(shapes).size).to.equal(8);
    expect([game.state, part('button').textContent, time()]).to.eql(['idle', 'start', '00:00']);
  });

  it('logs the four lines of the original', async () => {
    const { part, tile } = await mountGame('seed="2018" log');
    await click(part('button'));
    const lines = await loggedBy(async () => {
      await click(tile(3, 1));
      await click(tile(3, 2));
    });
    expect(lines).to.eql([
      'Tile 3,1 activated',
      'Tile 3,2 activated',
      'Tile 3,1 deactivated',
      'Tile 3,2 deactivated',
    ]);
    expect([tile(3, 1), tile(3, 2)].map(colourOf)).to.eql(Array(2).fill('rgb(255, 255, 255)'));
    expect(await loggedBy(() => click(tile(3, 1)))).to.eql([]);
  });

  it('logs presses and releases when verbose, and nothing without log', async () => {
    const { game, tile } = await mountGame('seed="2018" log="Verbose"');
    game.start();
    expect(await loggedBy(() => click(tile(0, 0)))).to.eql([
      'Tile 0,0 pressed',
      'Tile 0,0 released',
      'Tile 0,0 activated',
    ]);
    game.log = false;
    expect(await loggedBy(() => click(tile(0, 0)))).to.eql([]);
  });

  it('outlines a tile on the way down, and cancels on a release elsewhere', async () => {
    const { game, tile, events } = await mountGame();
    game.start();
    await click(tile(0, 0));
    await moveTo(tile(0, 1));
    await mouseDown();
    expect([tile(0, 0), tile(0, 1), tile(0, 2)].map(isOutlined)).to.eql([true, true, false]);
    await moveTo(tile(0, 2));
    await mouseUp();
    expect([tile(0, 0), tile(0, 1), tile(0, 2)].map(isOutlined)).to.eql([true, false, false]);
    await click(tile(0, 0));
    expect(isOutlined(tile(0, 0))).to.equal(false);
    expect(events.map(([name]) => name)).to.eql([
      'state-change',
      'tile-activate',
      'tile-deactivate',
    ]);
  });

  it('ignores tiles unless running, and keeps the selection through a pause', async () => {
    const { game, part, tile } = await mountGame();
    await click(tile(3, 1));
    expect(tile(3, 1).active).to.equal(false);
    await click(part('button'));
    await click(tile(3, 1));
    await click(part('button'));
    await click(tile(3, 2));
    expect([game.state, tile(3, 1).active, tile(3, 2).matched]).to.eql(['paused', true, false]);
    await click(part('button'));
    await click(tile(3, 2));
    expect(tile(3, 1).matched).to.equal(true);
  });

  it('plays to the end with one button, and again', async () => {
    const { game, part, tile, faces, time } = await mountGame();
    const dealt = faces();
    const labels = [];
    const pressButton = async () => {
      labels.push(part('button').textContent);
      await click(part('button'));
    };
    for (let presses = 0; presses < 3; presses++) await pressButton();
    for (const { row, column } of pairsOf(game.tiles).flat()) await click(tile(row, column));
    const finalMs = game.elapsedMs;
    await pressButton();
    expect([game.state, game.elapsedMs]).to.eql(['exit', finalMs]);
    expect(part('result').innerText).to.contain(time());
    await pressButton();
    expect(labels).to.eql(['start', 'pause', 'resume', 'exit', 'play again']);
    expect([game.state, faces(), time()]).to.eql(['idle', dealt, '00:00']);
  });
});

describe('playing with a keyboard', () => {
  it('is one tab stop, with arrows, Home and End inside it', async () => {
    const { game, part, tile } = await mountGame();
    const after = document.createElement('input');
    game.after(after);
    part('button').focus();
    const route = [
      ['Tab', 0, 0],
      ['ArrowLeft', 0, 0],
      ['ArrowUp', 0, 0],
      ['ArrowDown', 1, 0],
      ['End', 1, 5],
      ['ArrowRight', 1, 5],
      ['ArrowLeft', 1, 4],
      ['Home', 1, 0],
      ['ArrowRight', 1, 1],
    ];
    for (const [key, row, column] of route) {
      await press(key);
      expect(focusedElement() === tile(row, column), `${key} to ${row},${column}`).to.equal(true);
    }
    await press('Tab');
    expect(focusedElement() === after).to.equal(true);
    part('button').focus();
    await press('Tab');
    expect(focusedElement() === tile(1, 1)).to.equal(true);
  });

  it('plays a whole game and never loses the focus', async () => {
    const { game, part } = await mountGame('seed="2018" rows="3" columns="4"');
    part('button').focus();
    await press('Enter', 'Tab');
    for (const [index, { row, column }] of pairsOf(game.tiles).flat().entries()) {
      const down = row - focusedElement().row;
      await press(...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'));
      await press('Home', ...Array(column).fill('ArrowRight'), index % 2 ? 'Space' : 'Enter');
    }
    const states = [game.state];
    for (let presses = 0; presses < 3; presses++) {
      await press('Enter');
      states.push(game.state);
    }
    expect(states).to.eql(['cleared', 'exit', 'idle', 'running']);
  });
});

describe('playing with a screen reader', () => {
  it('names each tile and announces what happens', async () => {
    const { game, tile, spoken, clearBoard } = await mountGame();
    const said = [];
    const activate = (row, column) => {
      tile(row, column).click();
      said.push(spoken());
    };
    expect(tile(3, 1).ariaLabel).to.equal('green triangle, row 4, column 2');
    game.start();
    said.push(spoken());
    for (const cell of [
      [0, 0],
      [0, 0],
      [0, 0],
      [0, 1],
      [3, 1],
      [3, 2],
    ])
      activate(...cell);
    game.pause();
    expect([...said, spoken()]).to.eql([
      'Go! Pairs left: 18',
      'orange ring selected',
      'orange ring deselected',
      'orange ring selected',
      'No match. orange ring, pale green cross',
      'green triangle selected',
      'Match! Pairs left: 17',
      'Paused',
    ]);
    expect(tile(3, 1).ariaLabel).to.equal('matched, row 4, column 2');
    game.resume();
    clearBoard();
    expect(spoken()).to.match(/^Board cleared: 00:\d\d\. Attempts: 19 · Misses: 1$/);
  });
});
