import type { MatchRace } from './match-race.js';
import type { MatchShare } from './match-share.js';
import type { MatchSound } from './match-sound.js';
import type { MatchStats } from './match-stats.js';
import type { MatchXapi } from './match-xapi.js';
import './register.js';
import type { Statement } from './statement.js';

export { MatchRace } from './match-race.js';
export { MatchShare } from './match-share.js';
export { MatchSound } from './match-sound.js';
export { MatchStats } from './match-stats.js';
export { MatchXapi } from './match-xapi.js';
export type { ExtrasMessages } from './messages.js';

declare global {
  interface HTMLElementTagNameMap {
    'match-stats': MatchStats;
    'match-share': MatchShare;
    'match-race': MatchRace;
    'match-sound': MatchSound;
    'match-xapi': MatchXapi;
  }
  interface GlobalEventHandlersEventMap {
    'match-xapi': CustomEvent<{ readonly statement: Statement }>;
  }
}
