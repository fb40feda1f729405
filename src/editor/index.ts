import { Desk } from './desk.js';
import { CodeIntake } from './results/code-intake.js';
import { ResultsStep } from './results/results-step.js';
import { Shelf } from './shelf.js';
import { element } from './views/controls.js';
import { showDecks } from './views/decks-dialog.js';
import { enableDragging } from './views/dragging.js';
import { takeInput } from './views/intake.js';
import { showPreview } from './views/preview.js';
import { showSaveStatus } from './views/save-status.js';
import { showSettings } from './views/settings-form.js';
import { showShare } from './views/share.js';
import { SideDialog } from './views/side-dialog.js';
import { goTo, showSteps } from './views/steps.js';
import { Table } from './views/table.js';
import { showColumnHeads, showTools } from './views/tools.js';

async function start(): Promise<void> {
  const shelf = new Shelf();
  const desk = await Desk.open(shelf);
  const table = new Table(desk);
  const side = new SideDialog(desk);
  showSteps();
  showColumnHeads(desk);
  showTools(table, desk, (place) => side.open(place));
  enableDragging(table, desk);
  const results = new ResultsStep(desk);
  takeInput(desk, side, new CodeIntake(desk, shelf, () => results.render()));
  showSettings(desk);
  showShare(desk);
  showPreview(desk);
  showSaveStatus(desk);
  showDecks(desk, shelf, () => {
    table.select(undefined);
    goTo('pairs');
  });
  // Only now, or what was typed early would be lost when the draft arrives.
  element('main', 'editor').hidden = false;
}

start();
