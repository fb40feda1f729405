import { followTeamsLink, openTeams } from '../teams/index.js';
import { Desk } from './desk.js';
import { deckOf } from './model/draft.js';
import { CodeIntake } from './results/code-intake.js';
import { ResultsStep } from './results/results-step.js';
import { Shelf } from './store/shelf.js';
import { showColumnHeads } from './views/column-heads.js';
import { button, element, keepFieldsThroughBack } from './views/controls.js';
import { DecksDialog } from './views/decks-dialog.js';
import { enableDragging } from './views/dragging.js';
import { takeInput } from './views/intake.js';
import { MediaFiles } from './views/media-files.js';
import { showParts } from './views/parts.js';
import { addLanguageOf, showPreview } from './views/preview.js';
import { ReadingDialog } from './views/reading-dialog.js';
import { showSaveStatus } from './views/save-status.js';
import { showSettings } from './views/settings-form.js';
import { showShare } from './views/share.js';
import { SideDialog } from './views/side-dialog.js';
import { goTo, showSteps } from './views/steps.js';
import { Table } from './views/table.js';
import { showTools } from './views/tools.js';
import { enableUndo } from './views/undo.js';

async function start(): Promise<void> {
  const shelf = new Shelf();
  const desk = await Desk.open(shelf);
  const table = new Table(desk);
  const media = new MediaFiles(desk, shelf);
  const side = new SideDialog(desk, media);
  const decks = new DecksDialog(desk, shelf, () => goTo('pairs'));
  const reading = new ReadingDialog(desk, (news) => decks.show(news));
  const results = new ResultsStep(desk);
  const codes = new CodeIntake(desk, shelf, () => results.render());
  keepFieldsThroughBack();
  showSteps();
  showColumnHeads(desk);
  showTools(table, desk, (place) => side.open(place));
  showParts(table, desk);
  enableUndo(table, desk, side);
  enableDragging(table, desk);
  takeInput({ reading, side, codes, media, decks });
  showSettings(desk, media);
  showShare(desk);
  showPreview(desk);
  showSaveStatus(desk);
  button('play-teams', openTeams);
  followTeamsLink(() => {
    const deck = deckOf(desk.draft);
    if (deck) addLanguageOf(deck);
    return deck;
  });
  // Only now, or what was typed early would be lost when the draft arrives.
  element('main', 'editor').hidden = false;
  // The save status tells of a store that fails.
  await shelf.tidy().catch(() => {});
}

start();
