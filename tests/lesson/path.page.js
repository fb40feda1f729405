import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { WHOLE_PATH } from './pupils.js';

const pages = usePages();
const words = { dog: 'der Hund', bear: 'der Bär', cat: 'die Katze', cow: 'die Kuh' };
const pairs = Object.entries(words).map(([first, text]) => [
  first,
  { text, lang: 'de' },
  { note: `Da ist ${text}.` },
]);
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url)));

const open = (deck, attributes, options) =>
  pages.open(
    `<match-lesson id="lesson" seed="1" ${attributes}><script type="application/json">${JSON.stringify(deck)}</script></match-lesson>
    <script>heard = []; addEventListener('lesson-answer', ({ detail }) => heard.push(detail.activity + ' ' + detail.verdict))</script>`,
    { scripts: ['/dist/match-lesson.js'], ...options },
  );
const button = (page, name) => page.getByRole('button', { name, exact: true });
const wanted = async (page) => words[await page.evaluate(() => lesson.question.prompt)];
const feedback = (page) => page.locator('[part="feedback"]');

/** By turns at each end of the button, since two quick taps on one spot count as one. */
let taps = 0;
async function tap(page, name) {
  const target = button(page, name);
  const { width } = await target.boundingBox();
  await target.tap({ position: { x: taps++ % 2 ? 6 : width - 6, y: 20 } });
}

test('a pupil on a phone meets, matches, chooses and types, errs in each, and is graded on the typing', async () => {
  const page = await open(
    { pairs },
    'activities="meet match choose type" storage-key="unit"',
    phone,
  );
  await assertAccessible(page);
  await tap(page, 'start');
  await page.getByText(/^Da ist/).waitFor();
  await assertAccessible(page);
  await tap(page, 'continue');
  await tap(page, 'skip');

  for (const name of ['dog', 'die Kuh']) await page.getByRole('gridcell', { name }).tap();
  assert.match(
    await feedback(page).textContent(),
    /dog = der HundDa ist der Hund\..*cow = die Kuh/,
  );
  await assertAccessible(page);
  await gameIn(page).clickAllPairs();

  await tap(page, 'I don’t know');
  await assertAccessible(page);
  await tap(page, 'continue');
  while (
    (await page.evaluate(() => lesson.activity)) === 'choose' &&
    (await page.evaluate(() => lesson.question.options))
  ) {
    await tap(page, await wanted(page));
    await tap(page, 'continue');
  }

  const missed = await wanted(page);
  await page.keyboard.type(missed.replace(/.$/, 'x'));
  await tap(page, 'check');
  await page.reload();
  assert.deepEqual(await page.locator('del, ins').allTextContents(), ['x', missed.at(-1)]);
  await assertAccessible(page);
  await page.evaluate((answers) => {
    while (lesson.state !== 'done') {
      const { prompt, options } = lesson.question ?? {};
      const index = options?.findIndex(({ text }) => text === answers[prompt]);
      lesson.next() || lesson.answer(index ?? answers[prompt]);
    }
  }, words);
  await page.getByText('75%').waitFor();
  await assertAccessible(page);
});

test('by keys alone, a pupil chooses, corrects an accent with its key, and loses nothing to an Enter too many', async () => {
  const page = await open({ pairs: [pairs[1]] }, 'activities="choose type"');
  await button(page, 'start').press('Enter');
  for (const key of ['1', 'Enter', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.type('der Bar');
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await page.getByText('Almost! Check the accents.').waitFor();
  await assertAccessible(page);
  for (const key of ['ArrowLeft', 'Backspace', 'Tab', 'Enter', 'Enter', 'Enter'])
    await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [heard, lesson.state, lesson.result.score]), [
    ['choose right', 'type almost', 'type right'],
    'done',
    100,
  ]);
});

test("the Enter that confirms an input method's word is no answer", async () => {
  const page = await open({ pairs: [['cat', { text: '猫', lang: 'ja' }]] }, 'activities="type"');
  await button(page, 'start').click();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text: 'ねこ',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await session.send('Input.insertText', { text: '猫' });
  await page.keyboard.press('Enter');
  assert.deepEqual(await page.evaluate(() => heard), ['type right']);
});

test('the device corrects and suggests nothing in a typed answer', async () => {
  const page = await open({ pairs }, 'activities="type"');
  await button(page, 'start').click();
  const helps = await page
    .getByRole('textbox')
    .evaluate((field) =>
      ['autocomplete', 'autocorrect', 'autocapitalize', 'spellcheck'].map((name) =>
        field.getAttribute(name),
      ),
    );
  assert.deepEqual(helps, ['off', 'off', 'none', 'false']);
});

test('the field stays in view when a keyboard takes half of the screen', async () => {
  const page = await open({ pairs }, 'activities="type" style="margin-top: 300px"', phone);
  await tap(page, 'start');
  await page.setViewportSize({ width: 360, height: 300 });
  await page.waitForFunction(() => {
    const { top, bottom } = lesson.shadowRoot.querySelector('input').getBoundingClientRect();
    return top > 0 && bottom < innerHeight;
  });
});

test('a double tap on continue does not land on the next question', async () => {
  const page = await open({ pairs }, 'activities="choose"');
  await page.evaluate(() => lesson.next() && lesson.answer(null));
  await button(page, 'continue').dblclick();
  assert.deepEqual(await page.evaluate(() => [heard.length, lesson.question !== null]), [1, true]);
});

const show = (page, deck, activity) =>
  page.evaluate((settings) => Object.assign(lesson, settings).next(), {
    deck,
    activities: activity,
  });

test('line breaks stay in every activity', async () => {
  const page = await open({ pairs }, '', phone);
  const [broken] = fixture('line-breaks').pairs;
  for (const activity of WHOLE_PATH) {
    const shown = activity === 'match' ? [broken, ['a', 'b']] : [broken];
    await show(page, { pairs: shown, direction: 'backward' }, activity);
    const lines = await page
      .getByText('gesungen')
      .filter({ visible: true })
      .first()
      .evaluate((text) => text.closest('bdi').innerText.split('\n').length);
    assert.equal(lines, 3, activity);
  }
});

test('long sides fit the width of a phone in every activity', async () => {
  const page = await open({ pairs }, '', phone);
  for (const activity of WHOLE_PATH) {
    await show(page, fixture('long-sides-on-phone'), activity);
    const scrolling = await page.evaluate(() => {
      lesson.answer(0);
      const roots = [document];
      const all = [];
      for (const root of roots)
        for (const each of root.querySelectorAll('*'))
          all.push(each) && each.shadowRoot && roots.push(each.shadowRoot);
      return all
        .filter(
          (each) => each.localName === 'html' || /auto/.test(getComputedStyle(each).overflowX),
        )
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.className);
    });
    assert.deepEqual(scrolling, [], activity);
    await assertAccessible(page);
  }
});

test('no activity reads a blank aloud', async () => {
  const page = await open({ pairs }, '');
  const spoken = await page.evaluate((deck) => {
    const said = [];
    speechSynthesis.getVoices = () => [{ lang: 'en', localService: true }];
    speechSynthesis.speak = ({ text }) => said.push(text);
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    lesson.deck = { ...deck, pairs: deck.pairs.slice(0, 1) };
    for (const activities of ['meet', 'choose', 'type', 'match'])
      Object.assign(lesson, { activities }).next();
    lesson.game.pick(0, 0);
    return said;
  }, fixture('spoken-blanks'));
  assert.deepEqual(spoken, ['Ich wohne in …', 'I live in …', 'I live in …', 'I live in …']);
});

/** A begun lesson of sounds, whose page notes in `played` what it would play. */
async function beginWithSounds(attributes) {
  const sounds = Object.values(words).map((text) => [{ audio: `data:,${text}`, alt: text }, text]);
  const page = await open({ pairs: sounds }, attributes);
  await page.evaluate(() => {
    window.played = [];
    HTMLMediaElement.prototype.play = async function () {
      played.push(this.getAttribute('src'));
    };
  });
  await button(page, 'start').click();
  return page;
}

test('dictation plays its sound and never writes it out', async () => {
  const page = await beginWithSounds('activities="type"');
  await button(page, 'Listen').click();
  const { audio, alt } = await page.evaluate(() => lesson.question.prompt);
  assert.deepEqual(
    [await page.evaluate(() => played), await page.getByText(alt).count()],
    [[audio, audio], 0],
  );
});

test('a sound can be heard without choosing it', async () => {
  const page = await beginWithSounds('activities="choose" direction="backward"');
  await button(page, 'Listen').nth(2).click();
  assert.deepEqual(
    await page.evaluate(() => [played.at(-1) === lesson.question.options[2].audio, heard]),
    [true, []],
  );
});

test('a lesson shows before its pictures arrive, and asks only for those of two sets', async () => {
  const page = await open({ pairs }, 'activities="meet type"', { isFresh: true });
  const asked = new Set();
  await page.route('**/*.png', (route) => asked.add(route.request().url()));
  await page.evaluate(() => {
    lesson.deck = {
      pairs: Array.from({ length: 60 }, (_, at) => [
        { image: `/${at}.png`, alt: `${at}` },
        `word ${at}`,
      ]),
    };
  });
  await button(page, 'start').click();
  await page.getByText(/^word \d+/).waitFor();
  await page.evaluate(() => fetch('/package.json'));
  assert.equal(asked.size, 12);
});

test('a bad list of activities or a bad direction is named, and correcting it recovers', async () => {
  const page = await open({ pairs }, 'activities="meet dance"');
  await page.getByText(/activities="meet dance".*meet, match, choose, type/).waitFor();
  await page.evaluate(() => Object.assign(lesson, { activities: ' Type ', direction: 'up' }));
  await page.getByText(/direction="up".*forward, backward, both/).waitFor();
  const states = await page.evaluate(() => {
    lesson.direction = null;
    return [lesson.next(), lesson.activity];
  });
  assert.deepEqual(states, [true, 'type']);
});

test('`answer` and `next` return false where the lesson cannot take them', async () => {
  const page = await open({ pairs }, 'activities="type"');
  assert.deepEqual(
    await page.evaluate(() => [lesson.answer('x'), lesson.next(), lesson.next(), lesson.answer(0)]),
    [false, true, false, false],
  );
});
