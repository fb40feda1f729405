// Only the static site loads this. It puts an explanation in the place of online play.
import { create } from '../../dom/nodes.js';

const note = (text: string): HTMLElement => create('p', { class: 'no-server' }, text);

function explainRace(race: HTMLElement): void {
  // It stays in the page, where the play page's script looks for it.
  race.hidden = true;
  race.after(
    note(
      'Live races and their scores need a game server, and this site has none. To race a friend, clear a board and send them its link.',
    ),
  );
}

async function explainBattleship(game: HTMLElementTagNameMap['battleship-game']): Promise<void> {
  game.parentElement?.querySelector('h1 + p')?.replaceChildren('Against the computer.');
  game.after(note('Playing a friend and the scores need a game server, and this site has none.'));
  await customElements.whenDefined('battleship-game');
  game.messages = {
    solo: 'Play the computer',
    invited: 'This invitation can’t be opened on this site.',
  };
}

document.querySelectorAll('match-race').forEach(explainRace);
document.querySelectorAll('battleship-game').forEach(explainBattleship);
