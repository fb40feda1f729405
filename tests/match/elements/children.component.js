import { expect, fixture } from '@open-wc/testing';
import { click, press } from '../../support/input.js';

function picksFrom(element) {
  const picks = [];
  element.parentNode.addEventListener('match-pick', ({ detail }) => picks.push(detail));
  return picks;
}

describe('the children, alone', () => {
  it('<match-tile> is a white button that asks for a pick and changes nothing itself', async () => {
    const tile = await fixture('<match-tile></match-tile>');
    const picks = picksFrom(tile);
    await click(tile);
    await press('Enter', 'Space');
    expect([picks.length, tile.active, tile.offsetWidth, tile.offsetHeight]).to.eql([
      3,
      false,
      100,
      100,
    ]);
    expect(getComputedStyle(tile).backgroundColor).to.equal('rgb(255, 255, 255)');
    Object.assign(tile, { face: 5, active: true });
    expect([tile.role, tile.ariaLabel, tile.ariaPressed]).to.eql(['button', 'yellow star', 'true']);
    tile.matched = true;
    await click(tile);
    expect(picks).to.have.length(3);
  });

  it('<match-board> shows the tiles that it is given, and can be disabled', async () => {
    const board = await fixture('<match-board></match-board>');
    const picks = picksFrom(board);
    const tiles = [0, 1, 2, 3].map((face) => ({
      row: face >> 1,
      column: face % 2,
      face,
      active: false,
      matched: false,
    }));
    board.tiles = tiles;
    const nodes = board.shadowRoot.querySelectorAll('match-tile');
    await click(nodes[2]);
    board.disabled = true;
    await click(nodes[3]);
    expect(picks).to.eql([{ row: 1, column: 0 }]);
    tiles[2].active = true;
    board.tiles = tiles;
    expect([nodes[2].isConnected, nodes[2].active]).to.eql([true, true]);
  });

  it('<match-timer> shows the time that it is given', async () => {
    const timer = await fixture('<match-timer elapsed-ms="61000"></match-timer>');
    const shown = [timer.shadowRoot.textContent];
    for (const ms of [3_725_999, -5, undefined]) {
      timer.elapsedMs = ms;
      shown.push(timer.shadowRoot.textContent);
    }
    expect(shown).to.eql(['01:01', '62:05', '00:00', '00:00']);
  });
});
