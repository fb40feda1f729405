import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { click, focusedElement, press } from '../support/input.js';

const gameTag = '<match-game id="game" seed="2018" style="--match-tile-size: 24px"></match-game>';
const inspectorTag = '<game-inspector for="game"></game-inspector>';
const listenersOf = (game) => game[Symbol.for('match-game.inspectable')].startListeners;

before(
  () =>
    new Promise((onload, onerror) => {
      const src = '/dist/game-inspector.js';
      document.head.append(
        Object.assign(document.createElement('script'), { src, onload, onerror }),
      );
    }),
);

function drive(inspector) {
  const all = (selector) => [...inspector.shadowRoot.querySelectorAll(selector)];
  const button = (name) =>
    all('button').find((each) => (each.ariaLabel ?? each.textContent) === name);
  return {
    all,
    button,
    text: (part) => all(`[part~="${part}"]`)[0]?.textContent,
    lit: () => all('.leaf[data-lit]').map(({ dataset }) => dataset.state),
    async click(name) {
      await click(button(name));
      await nextFrame();
    },
  };
}

async function mount(html = gameTag + inspectorTag) {
  const box = await fixture(`<div>${html}</div>`);
  const inspector = box.querySelector('game-inspector');
  return { box, game: box.querySelector('match-game'), inspector, ui: drive(inspector) };
}

async function mountPlayed() {
  const mounted = await mount();
  const { game, ui } = mounted;
  await waitUntil(() => ui.all('svg').length === 2, 'no diagram', { timeout: 20_000 });
  game.start();
  game.pick(3, 1);
  game.pick(3, 2);
  await nextFrame();
  return mounted;
}

/** The indices of the tiles that the game is drawing with this flag. */
function drawn(game, flag) {
  const tiles = game.shadowRoot
    .querySelector('match-board')
    .shadowRoot.querySelectorAll('match-tile');
  return [...tiles].flatMap((tile, index) => (tile[flag] ? index : []));
}

describe('<game-inspector>', () => {
  it('drives the real game, and lights its states and transitions', async () => {
    const { game, ui } = await mount();
    await waitUntil(() => ui.all('svg').length === 2, 'no diagram', { timeout: 20_000 });
    expect(ui.lit()).to.eql(['idle']);
    expect(ui.all('figcaption')[1].textContent).to.contain('not running');
    expect([ui.button('pause'), ui.button('pick 3,1')]).to.eql([undefined, undefined]);
    await ui.click('start');
    expect(ui.lit()).to.eql(['playing.running', 'empty']);
    expect(ui.all('.label[data-lit]').map(({ textContent }) => textContent)).to.eql(['start']);
    expect(focusedElement()).to.equal(ui.button('pause'));
    await ui.click('pick 3,1');
    expect(ui.lit()).to.eql(['playing.running', 'holding']);
    await ui.click('pick 3,2');
    expect(game.tiles[19].matched).to.equal(true);
    expect(ui.button('pick 3,1')).to.equal(undefined);
    expect(ui.text('changes')).to.match(/attempt to session.*cards\[19\]\.matched.*true/);
    expect(ui.text('context')).to.contain('seed: 2018');
  });

  it('shows past boards silently, and comes back to the live game unharmed', async () => {
    const { game, inspector, ui } = await mountPlayed();
    const { tiles } = game;
    const heard = [];
    for (const name of ['state-change', 'tile-activate', 'tile-deactivate', 'attempt', 'deal'])
      game.addEventListener(`match-${name}`, ({ type }) => heard.push(type));
    await ui.click('Back');
    expect([drawn(game, 'active'), drawn(game, 'matched')]).to.eql([[19], []]);
    expect([ui.lit(), ui.button('pause')]).to.eql([['playing.running', 'holding'], undefined]);
    expect([inspector.back(), inspector.back(), inspector.back()]).to.eql([true, true, false]);
    expect([game.state, game.tiles]).to.eql(['running', tiles]);
    expect([1, 2, 3, 4].map(() => inspector.forward())).to.eql([true, true, true, false]);
    expect([drawn(game, 'matched'), drawn(game, 'disabled'), heard]).to.eql([[19, 20], [], []]);
  });

  it('steps through the list by mouse and keyboard', async () => {
    const { game, ui } = await mountPlayed();
    await click(ui.all('[role="option"]')[1]);
    await press('ArrowDown');
    expect(drawn(game, 'active')).to.eql([19]);
    await press('Home');
    await waitUntil(() => ui.text('status').startsWith('Step 0 of 3'));
    await press('End');
    expect(drawn(game, 'matched')).to.eql([19, 20]);
  });

  it('marks the steps after the one in view, new ones too, until it is live again', async () => {
    const { game, ui } = await mountPlayed();
    const marked = () =>
      ui
        .all('[role="option"]')
        .map(
          (row) =>
            getComputedStyle(row).fontStyle === 'italic' && row.hasAttribute('aria-description'),
        );
    await ui.click('Back');
    game.pause();
    await waitUntil(() => marked().length === 5, 'no new step');
    expect(marked()).to.eql([false, false, false, true, true]);
    await ui.click('Live');
    expect(marked()).to.eql([false, false, false, false, false]);
  });

  it('keeps 200 steps, and holds the one in view while the game goes on', async () => {
    const { game, inspector, ui } = await mountPlayed();
    inspector.back();
    for (let count = 0; count < 250; count++) game.pick(0, 0);
    await nextFrame();
    expect([ui.all('[role="option"]').length, ui.text('status').slice(0, 13)]).to.eql([
      200,
      'Step 2 of 253',
    ]);
    expect([drawn(game, 'active'), inspector.back()]).to.eql([[19], false]);
    await ui.click('Live');
    expect(drawn(game, 'matched')).to.eql([19, 20]);
  });

  it('follows a new game, even from the past', async () => {
    const { game, inspector, ui } = await mountPlayed();
    inspector.back();
    game.newGame(7);
    await nextFrame();
    expect([drawn(game, 'active'), ui.lit(), inspector.back()]).to.eql([[], ['idle'], false]);
    expect(ui.text('context')).to.contain('seed: 7');
  });

  const endings = {
    'it is removed': ({ inspector }) => inspector.remove(),
    '`for` changes': ({ inspector }) => inspector.setAttribute('for', 'other'),
    'the game is renamed': ({ game }) => game.removeAttribute('id'),
  };
  for (const [when, end] of Object.entries(endings)) {
    it(`returns the game to live and lets go when ${when}`, async () => {
      const unwatched = listenersOf(document.createElement('match-game')).size;
      const mounted = await mountPlayed();
      const { game, inspector } = mounted;
      inspector.back();
      end(mounted);
      await nextFrame();
      expect([drawn(game, 'matched'), listenersOf(game).size]).to.eql([[19, 20], unwatched]);
      expect(inspector.back()).to.equal(false);
    });
  }

  it('names a tile in its history as on its button', async () => {
    const { ui } = await mountPlayed();
    expect(ui.all('[role="option"] .preview').at(-1).textContent).to.equal('3,2');
    expect(ui.text('changes')).to.contain('attempt to session 3,1 and 3,2');
  });

  it('agrees with a second inspector, whether that is given `for` or the actor', async () => {
    const { box, game, inspector, ui } = await mountPlayed();
    const others = [{ for: 'game' }, { actor: game.actor }].map((properties) =>
      box.appendChild(Object.assign(document.createElement('game-inspector'), properties)),
    );
    const steps = () => [ui, ...others.map(drive)].map((each) => each.text('status').slice(0, 11));
    inspector.back();
    others[1].back();
    await nextFrame();
    expect(steps()).to.eql(Array(3).fill('Step 1 of 3'));
    inspector.remove();
    others[0].forward();
    await nextFrame();
    expect(drawn(game, 'active')).to.eql([19]);
  });

  it('keeps its history when it is moved', async () => {
    const { box, inspector } = await mountPlayed();
    box.prepend(inspector);
    await nextFrame();
    expect(inspector.back()).to.equal(true);
  });

  it('names a wrong `for`, then finds a game that arrives or is replaced', async () => {
    const { box, inspector, ui } = await mount(`<p id="text"></p>${inspectorTag}`);
    expect(ui.text('error')).to.match(/for="game".*no element/);
    const codes = [];
    box.addEventListener('inspector-error', ({ detail }) => codes.push(detail.code));
    inspector.for = 'text';
    await waitUntil(() => /for="text".*not of a <p>/.test(ui.text('error')));
    expect(codes).to.eql(['invalid-for']);
    inspector.for = 'game';
    for (const seed of ['11', '12']) {
      box.querySelector('match-game')?.remove();
      box.insertAdjacentHTML('beforeend', gameTag.replace('2018', seed));
      await waitUntil(() => ui.text('context')?.includes(`seed: ${seed}`));
      expect(ui.text('error')).to.equal('');
    }
  });

  it('attaches in the middle of a game, inside a shadow root', async () => {
    const root = (await fixture('<div></div>')).attachShadow({ mode: 'open' });
    root.innerHTML = gameTag;
    root.firstChild.start();
    root.firstChild.pick(0, 0);
    const ui = drive(
      root.appendChild(Object.assign(document.createElement('game-inspector'), { for: 'game' })),
    );
    await waitUntil(() => ui.lit().join() === 'playing.running,holding', 'not lit', {
      timeout: 20_000,
    });
  });
});
