import { expect, nextFrame, waitUntil } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { mountGame } from './game-driver.js';

const listOf = (...sides) =>
  `<dl>${sides.map((side, index) => `<dt>${side}<dd>${index}`).join('')}</dl>`;
const read = async (...sides) =>
  (await mountGame('', listOf(...sides))).game.save().pairs.map(([side]) => side);
const urlOf = (path) => new URL(path, document.baseURI).href;
const textIn = (tile) => tile.shadowRoot.querySelector('bdi');
const dot = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

describe('sides in markup', () => {
  it('combines a text, a picture, a sound and a language', async () => {
    expect(
      await read(
        '<span lang="de">Hund</span>',
        `<img src='${dot}' alt="a dot"> Punkt`,
        '<audio title="a bark"><source src="bark.mp3">No audio</audio>',
      ),
    ).to.eql([
      { text: 'Hund', lang: 'de' },
      { text: 'Punkt', image: urlOf(dot), alt: 'a dot' },
      { alt: 'a bark', audio: urlOf('bark.mp3') },
    ]);
  });

  it('keeps the meaning of raised letters and formulas', async () => {
    const half = '<mfrac><mn>1</mn><mn>2</mn></mfrac>';
    const cases = {
      '2³': '2<sup>3</sup>',
      '10⁻²': '10<sup>-2</sup>',
      '2^(k+1)': '2<sup>k+1</sup>',
      'x²': 'x<span style="vertical-align: super">2</span>',
      '0.3\u0305': '0.<span style="text-decoration: overline">3</span>',
      '√2 x': '<math><msqrt><mn>2</mn></msqrt><mi>x</mi></math>',
      'H₂O': 'H<sub>2</sub>O',
      '1 1/2': `<math><mn>1</mn>${half}</math>`,
      '4^(1/2)': `<math><msup><mn>4</mn>${half}</msup></math>`,
      '√(x+1)': '<math><msqrt><mi>x</mi><mo>+</mo><mn>1</mn></msqrt></math>',
      '1/2': `<span><math><semantics>${half}<annotation>\\frac12</annotation></semantics></math></span><span aria-hidden="true">21</span>`,
    };
    expect(await read(...Object.values(cases))).to.eql(Object.keys(cases));
  });

  it('names a formula that has no plain form', async () => {
    const { part } = await mountGame('', listOf('<math><mtable></mtable></math>'));
    expect(part('error').textContent).to.contain('<mtable> has no plain form');
  });

  it("finds the picture behind a lazy loader's placeholder, or says that it can't", async () => {
    const lazy = (attribute, name) => `<img src='${dot}' ${attribute} alt="${name}">`;
    const sides = await read(
      lazy('data-src="a.png"', 'a'),
      lazy('data-lazy-src="b.png"', 'b'),
      lazy('data-srcset="c.png 1x, d.png 2x"', 'c'),
      lazy('srcset="d.png"', 'd'),
    );
    expect(sides.map(({ image }) => image)).to.eql(['a.png', 'b.png', 'c.png', 'd.png'].map(urlOf));
    const { part } = await mountGame(
      '',
      listOf(...[...'abc'].map((name) => lazy(`real="${name}.png"`, name))),
    );
    expect(part('error').textContent).to.contain('every picture has the same src');
  });

  it('plays on when a script swaps an emoji for a picture of it', async () => {
    const { game } = await mountGame('', listOf('🐈 the cat', 'dog'));
    game.start();
    const { tiles } = game;
    game.querySelector('dt').innerHTML =
      `<img draggable="false" class="emoji" alt="🐈" src='${dot}'> the cat`;
    await nextFrame();
    expect([game.state, game.tiles]).to.eql(['running', tiles]);
  });
});

describe('words on a phone', () => {
  const words = [
    'Schmetterling',
    'grandmother',
    'Geschwindigkeitsbegrenzung',
    'a b c d e f g h i j k l m n',
  ];

  async function mountWords(attributes) {
    const driver = await mountGame(`style="width: 344px" ${attributes}`);
    driver.game.pairs = words.map((text, index) => [{ text, lang: 'de' }, index]);
    await nextFrame();
    return driver;
  }

  it('fits an ordinary word on one line, and breaks a very long one where it can have a hyphen', async () => {
    const { tileNodes } = await mountWords('');
    const texts = words.map((word) =>
      tileNodes()
        .map(textIn)
        .find(({ textContent }) => textContent === word),
    );
    expect(texts.slice(0, 3).map(({ offsetHeight }) => offsetHeight < 20)).to.eql([
      true,
      true,
      false,
    ]);
    expect([texts[2].lang, texts[2].scrollWidth]).to.eql(['de', texts[2].clientWidth]);
    // With no dictionary for German, the game marks the syllables itself.
    const { hyphenated } = texts[2].firstElementChild.dataset;
    expect(hyphenated?.replaceAll('\u00ad', '-')).to.be.oneOf([
      undefined,
      'Gesch-win-dig-keits-be-gren-zung',
    ]);
    expect(getComputedStyle(texts[2].firstElementChild).hyphens).to.equal('auto');
  });

  it('moves no row as tiles turn', async () => {
    const { game, tileNodes } = await mountWords('variant="memory"');
    const boxes = () => tileNodes().map(({ offsetTop, offsetHeight }) => [offsetTop, offsetHeight]);
    const before = boxes();
    game.start();
    for (const { row, column } of game.tiles) {
      game.pick(row, column);
      expect(boxes()).to.eql(before);
    }
  });
});

describe('a picked side', () => {
  async function mountMemory(pairs, attributes = '') {
    const driver = await mountGame(`variant="memory" ${attributes}`);
    driver.game.pairs = pairs;
    driver.game.start();
    const { cards } = driver.game.actor.getSnapshot().context.board;
    const tileOf = (isWanted) =>
      driver.tileNodes()[cards.findIndex(({ content }) => isWanted(content))];
    return { ...driver, tileOf };
  }

  /** Stands in for a method for one test, since these machines have no speakers or voices. */
  const restores = [];
  function replace(owner, name, value) {
    const old = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true });
    restores.push(() => (old ? Object.defineProperty(owner, name, old) : delete owner[name]));
  }
  afterEach(() => restores.splice(0).map((restore) => restore()));

  it('stays readable and is announced once it is matched', async () => {
    const { tileOf, spoken, game } = await mountMemory([
      ['dog', { text: 'Hund', lang: 'de' }],
      ['a', 'b'],
    ]);
    const second = tileOf(({ text }) => text === 'Hund');
    await click(tileOf((side) => side === 'dog'));
    await click(second);
    const face = second.shadowRoot.firstChild;
    const [animation] = face.getAnimations();
    animation.currentTime = 1000;
    expect([getComputedStyle(face).opacity, face.textContent]).to.eql(['1', 'Hund']);
    expect(spoken()).to.equal('dog, Hund. Match! Pairs left: 1');
    expect(game.shadowRoot.querySelector('[role="status"] [lang="de"]').textContent).to.equal(
      'Hund',
    );
  });

  it('is not covered by the result while it is read', async () => {
    const { game, pickPair, part } = await mountMemory([['dog', 'Hund']]);
    pickPair(game.tiles);
    for (const animation of game.shadowRoot.getAnimations()) animation.currentTime = 1000;
    const opacities = ['board', 'result'].map((name) => getComputedStyle(part(name)).opacity);
    expect(opacities).to.eql(['1', '0']);
  });

  it('has its picture loaded before it is turned', async () => {
    const image = `/docs/images/match-game.png?${Math.random()}`;
    const { tileOf } = await mountMemory([[{ image, alt: 'a board' }, 'x']]);
    await waitUntil(() => performance.getEntriesByName(urlOf(image)).length, 'not fetched', {
      timeout: 10_000,
    });
    const tile = tileOf(({ alt }) => alt);
    await click(tile);
    await waitUntil(() => tile.shadowRoot.querySelector('img').naturalWidth, 'not drawn');
    expect(performance.getEntriesByName(urlOf(image))).to.have.length(1);
  });

  it("plays its sound, or with `speak` is read by the device's voice for its language", async () => {
    const heard = [];
    const voices = [
      { lang: 'en-GB', localService: true },
      { lang: 'de-DE', localService: true },
      { lang: 'fr-FR', localService: false },
    ];
    replace(HTMLMediaElement.prototype, 'play', async function () {
      heard.push(this.src);
    });
    replace(
      window,
      'SpeechSynthesisUtterance',
      class {
        constructor(text) {
          this.text = text;
        }
      },
    );
    replace(window, 'speechSynthesis', {
      getVoices: () => voices,
      cancel() {},
      speak: ({ text, lang }) => heard.push(`${text} ${lang}`),
    });
    const sides = [
      'dog',
      { text: 'Hund', lang: 'de' },
      { text: 'chien', lang: 'fr' },
      { text: 'woof', audio: 'bark.mp3' },
    ];
    const { game, tileOf } = await mountMemory([sides.slice(0, 2), sides.slice(2)], 'speak');
    for (const side of sides)
      await click(tileOf((each) => (each.text ?? each) === (side.text ?? side)));
    expect([heard, game.state]).to.eql([['dog en-GB', 'Hund de-DE', urlOf('bark.mp3')], 'cleared']);
  });

  it('plays on where the device has no speech at all', async () => {
    replace(window, 'speechSynthesis', undefined);
    const { game, pickPair } = await mountMemory([['dog', 'Hund']], 'speak');
    pickPair(game.tiles);
    expect(game.state).to.equal('cleared');
  });
});
