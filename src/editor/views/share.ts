import { strToU8, zipSync } from 'fflate';
import type { Deck } from '../../deck/deck.js';
import {
  fileNameOf,
  pageOf,
  scormOf,
  scriptsOf,
  snippetOf,
  spreadsheetOf,
} from '../../deck/write/index.js';
import { copy } from '../../dom/clipboard.js';
import { download } from '../../dom/download.js';
import { setText, showText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { type Draft, deckOf, isBlank, isFinished, listOf } from '../model/draft.js';
import { setSettings } from '../model/edits.js';
import { HomeworkPanel } from '../results/homework-panel.js';
import { runtime } from '../runtime.js';
import { button, counted, debounced, element, messageOf } from './controls.js';
import { drawLink, siteFolder } from './link-panel.js';
import { LivePanel } from './live-panel.js';
import { tell, warn } from './notice.js';
import { showPaper } from './paper-panel.js';
import { drawWhenShown } from './when-shown.js';

const NO_PAIRS = 'There is nothing to share yet. Finish at least one pair.';
const BUSY = 'Pictures or sounds are still being added. You can share in a moment.';
const [HTML, ZIP] = ['text/html', 'application/zip'];
const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The snippet's scripts, in the folders where it looks for them. */
function scriptsZipOf(deck: Deck): Uint8Array {
  const { lesson, languages, licence } = runtime();
  const files = scriptsOf(deck, runtime()).map((path) => {
    const code = /^lang\/([\w-]+)/.exec(path)?.[1];
    return [path, strToU8(code ? (languages[code] ?? '') : lesson)];
  });
  return zipSync({ ...Object.fromEntries(files), 'NOTICES.txt': strToU8(licence) });
}

function warningFor({ rows, settings }: Draft): string {
  if (!rows.some(isFinished)) return NO_PAIRS;
  if (`${settings.activities}` === 'meet')
    return 'This lesson asks nothing, so pupils get no score and have nothing to hand in.';
  const numbers = rows.flatMap((row, index) => (isBlank(row) || isFinished(row) ? [] : index + 1));
  const named = `${numbers.slice(0, 10).join(', ')}${numbers.length > 10 ? ' and more' : ''}`;
  return numbers.length
    ? `The lesson leaves out ${counted(numbers.length, 'pair')} with an empty side: number ${named}.`
    : '';
}

/** A button for each thing that a deck can become. */
export function showShare(desk: Desk): void {
  const folder = element('input', 'folder');
  const live = new LivePanel();
  folder.value = siteFolder() ?? '';

  function action(id: string, work: (deck: Deck) => void): void {
    const run = (): void => {
      try {
        const deck = deckOf(desk.draft);
        if (deck) work(deck);
        else warn(NO_PAIRS);
      } catch (error) {
        warn(messageOf(error));
      }
    };
    button(id, debounced(run));
  }
  function file(
    id: string,
    ending: string,
    type: string,
    make: (deck: Deck) => string | Uint8Array,
  ): void {
    action(id, (deck) => {
      const name = fileNameOf(deck) + ending;
      download(name, make(deck), type);
      tell(`Look for “${name}” in your downloads.`);
    });
  }
  async function copyText(text: string): Promise<void> {
    if (await copy(text)) tell('Copied.');
    else warn('This browser doesn’t let the page copy. Select the link, or download the snippet.');
  }

  file('get-page', '.html', HTML, (deck) => pageOf(deck, runtime()));
  file('get-scorm', '-scorm.zip', ZIP, (deck) => scormOf(deck, runtime()));
  showPaper((id, ending, make) => file(id, ending, HTML, make));
  file('get-snippet', '-snippet.html', HTML, (deck) => snippetOf(deck, folder.value, runtime()));
  file('get-scripts', '-scripts.zip', ZIP, scriptsZipOf);
  file('get-spreadsheet', '.xlsx', WORKBOOK, () => spreadsheetOf(listOf(desk.draft)));
  file('get-deck', '.json', 'application/json', (deck) => JSON.stringify(deck, null, 2));
  action('open-room', (deck) => live.open(deck));
  action('copy-snippet', (deck) => copyText(snippetOf(deck, folder.value, runtime())));
  action('copy-link', () => copyText(element('input', 'link').value));
  action('get-qr', (deck) =>
    element('canvas', 'qr').toBlob(
      (png) => png && download(`${fileNameOf(deck)}-qr.png`, png, png.type),
    ),
  );

  const homework = new HomeworkPanel(desk, live, copyText);
  const handIn = element('input', 'hand-in');
  handIn.addEventListener('change', () =>
    desk.edit(setSettings(() => ({ handIn: handIn.checked || undefined }))),
  );
  desk.watch(({ settings }) => {
    handIn.checked = settings.handIn ?? false;
  });

  let shownDeck: Deck | undefined;
  const showLink = (): void => drawLink(shownDeck, live.networkUrl);
  const draw = (draft: Draft): void => {
    const deck = deckOf(draft);
    setText(
      element('span', 'scripts'),
      deck ? scriptsOf(deck, runtime()).join(' and ') : 'the scripts',
    );
    shownDeck = deck;
    showLink();
    void homework.render();
    void live.lookForServer().then(() => Promise.all([showLink(), homework.refresh()]));
  };
  // A lesson that is shared while pictures are on their way would lack them.
  const showReadiness = (): void => {
    const { draft, isBusy } = desk;
    showText(element('p', 'share-warning'), isBusy ? BUSY : warningFor(draft));
    element('fieldset', 'exports').disabled = isBusy || !draft.rows.some(isFinished);
  };
  showReadiness();
  desk.actor.subscribe(showReadiness);
  drawWhenShown(element('section', 'share'), desk, draw, 0);
}
