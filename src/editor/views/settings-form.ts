import { range } from '../../common/numbers.js';
import { type Colors, DIRECTIONS, ROUND_SIZES } from '../../deck/deck.js';
import { setAttribute, showText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { linkFrom, type Settings } from '../model/draft.js';
import { setSettings } from '../model/edits.js';
import { runtime } from '../runtime.js';
import { showActivityChoices } from './activity-choices.js';
import { button, element, messageOf, setChoice, setOptions, setValue } from './controls.js';
import { chooseFiles } from './files.js';
import { languageOptions } from './languages.js';
import type { MediaFiles } from './media-files.js';
import { warn } from './notice.js';

/** What the lesson shows while the deck names no colour. */
const usualColors: Required<Colors> = {
  first: '#ffeec2',
  second: '#d9ecff',
  accent: '#4338ca',
  back: '#4b4fa6',
};

/** The title, and all that is under Settings. */
export function showSettings(desk: Desk, media: MediaFiles): void {
  const set = (settings: Settings): void => desk.edit(setSettings(() => settings));

  function bind(
    field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement,
    read: (settings: Settings) => string | undefined,
    write: (value: string, settings: Settings) => Settings,
  ): void {
    field.addEventListener('input', () =>
      desk.edit(
        setSettings((settings) => write(field.value, settings)),
        field.id,
      ),
    );
    desk.watch(({ settings }) => {
      const value = read(settings) ?? '';
      if (field instanceof HTMLSelectElement) setChoice(field, value);
      else setValue(field, value);
    });
  }

  const { least, usual, most } = ROUND_SIZES;
  const sizes = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
  setOptions(
    element('select', 'round-size'),
    sizes.map((size) => [size, size]),
  );
  const marks = range(20).map((step) => String(5 * (step + 1)));
  setOptions(element('select', 'pass-mark'), [
    ['', 'None'],
    ...marks.map((mark): [string, string] => [mark, `${mark}%`]),
  ]);
  setOptions(element('select', 'lang'), [
    ['', 'English'],
    ...languageOptions(Object.keys(runtime().languages)),
  ]);

  bind(
    element('input', 'title'),
    ({ title }) => title,
    (title) => ({ title }),
  );
  showActivityChoices(desk);
  bind(
    element('select', 'direction'),
    ({ direction }) => (direction === 'forward' ? '' : direction),
    (name) => ({ direction: DIRECTIONS.find((each) => each === name) }),
  );
  bind(
    element('select', 'variant'),
    ({ variant }) => (variant === 'classic' ? '' : variant),
    (variant) => ({ variant }),
  );
  bind(
    element('select', 'round-size'),
    ({ roundSize = usual }) => String(roundSize),
    (size) => ({ roundSize: Number(size) }),
  );
  bind(
    element('select', 'pass-mark'),
    ({ passMark }) => passMark?.toString(),
    (mark) => ({ passMark: Number(mark) || undefined }),
  );
  bind(
    element('select', 'counted-try'),
    ({ countedTry }) => (countedTry === 'first' ? countedTry : ''),
    (name) => ({ countedTry: name ? 'first' : undefined }),
  );
  bind(
    element('select', 'lang'),
    ({ lang }) => (lang === 'en' ? '' : lang),
    (lang) => ({ lang }),
  );
  bind(
    element('textarea', 'closing-text'),
    ({ closing }) => closing?.text,
    (text, { closing }) => ({ closing: { ...closing, text } }),
  );
  bind(
    element('input', 'closing-link'),
    ({ closing }) => closing?.link,
    (link, { closing }) => ({ closing: { ...closing, link } }),
  );
  element('input', 'closing-link').addEventListener('input', () =>
    element('p', 'link-warning').scrollIntoView({ block: 'nearest' }),
  );
  bind(
    element('textarea', 'credits'),
    ({ credits }) => credits?.join('\n'),
    (lines) => ({ credits: lines.split('\n') }),
  );
  for (const name of Object.keys(usualColors) as (keyof Colors)[]) {
    bind(
      element('input', `color-${name}`),
      ({ colors }) => colors?.[name] ?? usualColors[name],
      (color, { colors }) => ({ colors: { ...colors, [name]: color } }),
    );
  }

  const speak = element('input', 'speak');
  speak.addEventListener('change', () => set({ speak: speak.checked || undefined }));
  const reset = button('reset-colors', () => set({ colors: undefined }));
  const removeBack = button('remove-back', () => set({ backImage: undefined }));
  button('choose-back', () =>
    chooseFiles({ accept: 'image/*' }, ([file]) =>
      media.addOne(media.arrivalOf(file, 'back')).catch((error) => warn(messageOf(error))),
    ),
  );

  desk.watch(({ settings: { speak: speaks = false, colors, backImage, closing } }) => {
    const link = closing?.link?.trim();
    speak.checked = speaks;
    reset.hidden = !colors;
    removeBack.hidden = element('img', 'back-image').hidden = !backImage;
    setAttribute(element('img', 'back-image'), 'src', backImage);
    showText(
      element('p', 'link-warning'),
      link && !linkFrom(link) ? 'This is not a web address, so it is left out.' : '',
    );
  });
}
