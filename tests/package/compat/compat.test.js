import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { oldestBrowsers } from '../../../.config/oldest-browsers.mjs';
import { tooNewIn } from './script-features.js';

/** What may be newer than the oldest browsers, with why. Each name covers its values too. */
const enhancements = {
  'css.types.color.light-dark': '`adoptStyles` takes the light colour',
  'css.properties.content.alt_text': 'The build puts the same without alt text first',
  'css.properties.align-content.safe': "The inspector's chart starts at the top",
  'css.properties.justify-content.safe': 'The game for teams starts at the top',
  'css.properties.break-after.avoid': 'On paper, a heading may end a page',
  'css.properties.cursor': 'iOS has no pointer to change',
  'css.properties.resize': 'iOS has no handle to drag',
  'css.properties.-webkit-tap-highlight-color': 'Only touch browsers draw a highlight',
  'css.properties.forced-color-adjust': 'Safari has no forced colours',
  'css.properties.font-family.ui-monospace': '`monospace` follows it',
  'css.properties.scrollbar-width': 'The usual scroll bars show',
  'css.properties.scrollbar-color': 'The usual scroll bars show',
  'css.selectors.-webkit-progress-bar': 'Each engine styles a bar by its own name',
  'css.selectors.-webkit-progress-value': 'As above',
  'css.selectors.-moz-progress-bar': 'As above',
  'css.properties.text-wrap': 'Lines are less even',
  '.showPopover': "Sudoku's ring is a fixed box",
  '.hidePopover': "Sudoku's ring is a fixed box",
  'Intl.Segmenter': "The world's stand-in pictures show a name's first code point",
  '.segment': 'As for `Intl.Segmenter`',
  '.requestIdleCallback': "Stately's inspector checks for it",
  '.createObjectURL': 'Papa Parse calls the one of `URL`, under another name',
  'Uint8Array.fromHex': 'iconv-lite checks for it',
  'Uint8Array.fromBase64': 'iconv-lite and jschardet check for it',
  '.toHex': 'iconv-lite checks for it',
  '.toBase64': 'iconv-lite checks for it',
  'Error.captureStackTrace': 'fflate checks for it',
  '.layout': "ELK's own method",
  '.fallback': "Valibot's own method",
};

const isReviewed = (name) =>
  Object.keys(enhancements).some((known) => `${name}.`.startsWith(`${known}.`));
const tooNew = (script) => [...tooNewIn(script, oldestBrowsers)];

const scripts = readdirSync('dist', { recursive: true }).filter(
  (path) => path.endsWith('.js') && !/^(esm|server)\b/.test(path),
);

test('the built scripts use nothing too new for the oldest browsers, but for reviewed enhancements', () => {
  assert.ok(scripts.includes('match-game.js'));
  const faults = scripts.flatMap((path) =>
    tooNew(readFileSync(`dist/${path}`, 'utf8'))
      .filter((name) => !isReviewed(name))
      .map((name) => `${path}: ${name}`),
  );
  assert.deepEqual(faults, []);
});

test('the check finds each kind of feature', () => {
  const planted = {
    'URL.canParse(a)': 'URL.canParse',
    'new CloseWatcher()': 'CloseWatcher',
    'a.checkVisibility()': '.checkVisibility',
    '"a{field-sizing:content}"': 'css.properties.field-sizing',
    '"a{--b:var(--c,round(1px,2px))}"': 'css.types.round',
    '"a{color:lch(from red l c h)}"': 'css.types.color.lch.relative_syntax',
    '"a{align-items:safe center}"': 'css.properties.align-items.safe',
    '"a{hyphens:auto}"': 'css.properties.hyphens',
    '"a{width:1rcap}"': 'css.types.length.rcap',
    '"a:state(b){top:0}"': 'css.selectors.state',
    '"a{& b{top:0}}"': 'css.selectors.nesting',
    '"@starting-style{a{top:0}}"': 'css.at-rules.starting-style',
    '"@supports not (top:round(1px,2px)){a{top:round(1px,2px)}}"': 'css.types.round',
  };
  for (const [script, name] of Object.entries(planted))
    assert.ok(tooNew(script).includes(name), script);
  assert.throws(() => tooNew('/[a--b]/v'), SyntaxError);
});

test('the check passes what is guarded or prefixed', () => {
  assert.deepEqual(tooNew('"@supports (top:round(1px,2px)){a{top:round(3px,2px)}}"'), []);
  assert.deepEqual(tooNew('"a{-webkit-hyphens:auto;hyphens:auto}"'), []);
});

test('the README and the docs name the oldest browsers', () => {
  const { safari, chrome, firefox } = oldestBrowsers;
  const claim = `Safari ${safari}, Chrome ${chrome} and Firefox ${firefox}`;
  for (const path of ['README.md', 'docs/browsers.md'])
    assert.ok(readFileSync(path, 'utf8').includes(claim), path);
});
