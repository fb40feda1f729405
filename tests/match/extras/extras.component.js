import { expect, fixture, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { click, press } from '../../support/input.js';
import { driverFor } from '../elements/game-driver.js';
import { pairsOf } from '../pairs-of.js';

const until = (condition) => waitUntil(condition, String(condition), { timeout: 10_000 });

async function mount(tag, attributes = '') {
  const { children } = await fixture(`<div>
    <match-game id="game" seed="2018" rows="2" columns="2"></match-game>
    <${tag} for="game" ${attributes}></${tag}>
  </div>`);
  const [game, extra] = children;
  const driver = driverFor(game);
  const all = (selector) => [...extra.shadowRoot.querySelectorAll(selector)];
  return {
    game,
    extra,
    part: (name) => all(`[part~="${name}"]`)[0],
    button: (text) => all('button').find(({ textContent }) => textContent === text),
    async win() {
      await click(driver.part('button'));
      for (const { row, column } of pairsOf(game.tiles).flat())
        await click(driver.tile(row, column));
    },
  };
}

describe('the extras', () => {
  afterEach(() => history.replaceState(null, '', location.pathname + location.search));

  it('<match-stats> draws a bar for a win', async () => {
    const { part, win } = await mount('match-stats');
    await win();
    await until(() => part('chart'));
    expect(part('chart').children).to.have.length(1);
    expect(part('chart').firstChild.offsetHeight).to.be.above(10);
  });

  it('<match-share> makes a link that deals the same board again', async () => {
    const { game, part, button, win } = await mount('match-share');
    await win();
    await until(() => part('link').value);
    game.seed = 7;
    location.hash = new URL(part('link').value).hash;
    await until(() => button('watch it'));
    await until(() => game.currentSeed === 2018);
  });

  it('<match-sound> turns on by mouse, sounds the picks, and turns off by keys', async () => {
    const { part, win } = await mount('match-sound');
    await click(part('button'));
    expect(part('button').textContent).to.equal('Sound: on');
    let tones = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      tones++;
      start.call(this, when);
    };
    await win().finally(() => Object.assign(AudioScheduledSourceNode.prototype, { start }));
    expect(tones).to.be.above(3);
    part('button').focus();
    await press('Space');
    expect(part('button').textContent).to.equal('Sound: off');
  });

  it('<match-xapi> reports a win', async () => {
    const { extra, win } = await mount('match-xapi', 'activity-id="https://example.com/unit"');
    const statements = [];
    extra.addEventListener('match-xapi', ({ detail }) => statements.push(detail.statement));
    await win();
    await until(() => statements.length);
    expect(statements[0].object.id).to.equal('https://example.com/unit');
    expect(statements[0].result.score.raw).to.equal(100);
  });

  it('<match-race> takes a name, and says when its site has no game server', async () => {
    const { extra, part } = await mount('match-race');
    const codes = [];
    extra.addEventListener('match-error', ({ detail }) => codes.push(detail.code));
    await click(part('name'));
    await sendKeys({ type: 'team one' });
    expect(part('name').value).to.equal('team one');
    await press('Enter');
    await until(() => codes.length);
    expect(codes).to.eql(['no-server']);
    expect(part('error').checkVisibility()).to.equal(true);
  });
});
