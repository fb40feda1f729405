// The play page. It runs after the game's script and before the extras', which may host a board.
import { pressOnce } from '../../dom/double-tap.js';
import { linkParameter } from '../../dom/hash-links.js';
import { setAttribute, setText } from '../../dom/nodes.js';
import { linkedRoom } from '../../online/invite-links.js';
import { byId, find } from '../page.js';
import { claimSeat } from '../seats.js';
import { ChoicesForm } from './choices-form.js';
import { showsComingDaily } from './daily.js';
import { forward } from './forward.js';
import { dealNewBoard } from './new-board.js';
import { Result } from './result.js';
import { Table } from './table.js';
import { dailyNote, PRACTICE } from './wording.js';

const section = byId('play');
const game = find(section, 'match-game');
const stats = find(section, 'match-stats');
const share = find(section, 'match-share');
const race = find(section, 'match-race');
const hint = byId<HTMLButtonElement>('hint');
const hasSeat = claimSeat(race, 'race');
const table = new Table(game);
const form = new ChoicesForm(byId('choices'), (change) => {
  dropLink();
  table.choose(change);
  renderSoon();
});
const result = new Result(byId('result'), game, stats, newBoard);

function hasRunLink(): boolean {
  return linkParameter(location.href, 'for') === game.id;
}

/** Someone else's board, as the extras tell it: a friend's run from a link, or a live race. */
function currentGuest(): 'ghost' | 'race' | null {
  if (share.hasAttribute('data-ghost')) return 'ghost';
  return race.hasAttribute('data-seated') || linkedRoom(document, 'race') ? 'race' : null;
}

/** Leaves a friend's link or invitation, in such a way that the browser's Back returns to it. */
function dropLink(): void {
  if (!hasRunLink() && !linkedRoom(document, 'race')) return;
  history.pushState(null, '', location.href.replace(/#.*/, ''));
  // The extras follow the address, and `pushState` tells nobody.
  dispatchEvent(new HashChangeEvent('hashchange'));
}

function followRace(): void {
  // A seat that is left from an earlier race gives way to the link that the player came by.
  if (race.hasAttribute('data-seated') && !hasSeat && hasRunLink()) dropLink();
  refresh();
}

function newBoard(): void {
  const guest = currentGuest();
  dropLink();
  if (guest === 'ghost') return;
  if (table.choices.daily) table.choose({ daily: null });
  void dealNewBoard(game, byId('give-up'));
}

/** The player's own game is left as it is for as long as a guest is on the page. */
function refresh(): void {
  if (!currentGuest() && !hasRunLink()) table.keepUpToDate();
  renderSoon();
}

/** Waits for the stats to hear of the same event. */
function renderSoon(): void {
  queueMicrotask(render);
}

function render(): void {
  const { choices } = table;
  const guest = currentGuest();
  // The extras' script may not have run yet.
  const hasStats = stats.matches(':defined');
  const counts = !hasStats || stats.counts;
  setAttribute(section, 'data-state', game.state);
  setAttribute(section, 'data-mode', guest ?? (choices.daily ? 'daily' : 'free'));
  setAttribute(section, 'data-ghost', hasRunLink());
  const conceal = guest === 'ghost' ? showsComingDaily(game) : Boolean(choices.daily);
  if (game.conceal !== conceal) game.conceal = conceal;
  form.render(choices);
  hint.disabled = game.state !== 'running';
  const day = guest ? null : choices.daily;
  setText(byId('daily-note'), day ? dailyNote(day, game, counts, new Date()) : '');
  showPractice(Boolean(day) && !counts);
  if (hasStats) result.render(guest === 'ghost' ? 'My own game' : 'New board');
}

/** Only on a change, since new messages redraw the game and cut short what it is announcing. */
function showPractice(isPractice: boolean): void {
  if (isPractice === (game.messages.help === PRACTICE)) return;
  game.messages = isPractice ? { help: PRACTICE, connectHelp: PRACTICE } : null;
}

byId('new-board').addEventListener('click', newBoard);
// "New board" takes its place.
pressOnce(byId('own-game'));
byId('own-game').addEventListener('click', () => {
  dropLink();
  refresh();
});
hint.addEventListener('click', () => game.hint());
game.addEventListener('match-deal', renderSoon);
game.addEventListener('match-state-change', renderSoon);
new MutationObserver(followRace).observe(race, { attributeFilter: ['data-seated'] });
new MutationObserver(refresh).observe(share, { attributeFilter: ['data-ghost'] });
addEventListener('hashchange', () => {
  forward();
  refresh();
});
document.addEventListener('visibilitychange', refresh);
document.addEventListener('DOMContentLoaded', render);
// A result stays for as long as the player is looking at it.
setInterval(() => (game.state === 'idle' ? refresh() : render()), 30_000);

forward();
refresh();
