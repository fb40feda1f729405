import { COLUMN_LANGUAGES, languageName } from '../../deck/languages.js';
import type { Desk } from '../desk.js';
import { COLUMNS } from '../model/draft.js';
import { setLanguage, swapColumns } from '../model/edits.js';
import { button, debounced, element, setChoice, setOptions } from './controls.js';
import { languageOptions } from './languages.js';

export function showColumnHeads(desk: Desk): void {
  button(
    'swap-columns',
    debounced(() => desk.edit(swapColumns)),
  );
  const options = languageOptions(COLUMN_LANGUAGES);
  for (const column of COLUMNS) {
    const select = element('select', `lang-${column}`);
    setOptions(select, [['', 'Language…'], ...options]);
    select.addEventListener('change', () => desk.edit(setLanguage(column, select.value)));
    desk.watch(({ langs }) => setChoice(select, langs[column], languageName(langs[column])));
  }
}
