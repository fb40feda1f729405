import { dailySeed, randomSeed } from '../dom/seeds.js';
import { find } from './page.js';

/** The first game on the page, with its choice of rules and board. */
export function setUpPlay(section: HTMLElement): void {
  const game = find(section, 'match-game');
  const form = find(section, 'form');
  const control = <Control>(name: string): Control => form.elements.namedItem(name) as Control;
  const variant = control<RadioNodeList>('variant');
  const daily = control<HTMLButtonElement>('daily');
  const hint = control<HTMLButtonElement>('hint');

  const isDaily = (): boolean => game.currentSeed === dailySeed();
  const deal = (seed: number | string | null): void => {
    const rules = variant.value;
    // A shared link may have put another game in place, and the same settings again deal nothing.
    game.seed = randomSeed();
    game.variant = rules;
    game.restart();
    game.seed = seed;
  };
  const showGame = (): void => {
    variant.value = game.save()?.variant ?? 'classic';
    daily.ariaPressed = String(isDaily());
    hint.disabled = game.state !== 'running';
  };

  form.addEventListener('change', () => deal(isDaily() ? 'daily' : game.currentSeed));
  // Dealing it again would give up the one try that counts.
  daily.addEventListener('click', () => isDaily() || deal('daily'));
  control<HTMLButtonElement>('random').addEventListener('click', () => deal(null));
  hint.addEventListener('click', () => game.hint());
  game.addEventListener('match-deal', showGame);
  game.addEventListener('match-state-change', showGame);
  section.classList.toggle('racing', location.hash.includes('run='));
  if (location.hash.startsWith('#race='))
    find(section, 'match-race').scrollIntoView({ block: 'nearest' });
  showGame();
}
