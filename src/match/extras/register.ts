import { register } from '../../dom/register.js';
import { MatchRace } from './match-race.js';
import { MatchShare } from './match-share.js';
import { MatchSound } from './match-sound.js';
import { MatchStats } from './match-stats.js';
import { MatchXapi } from './match-xapi.js';

register({
  'match-stats': MatchStats,
  'match-share': MatchShare,
  'match-race': MatchRace,
  'match-sound': MatchSound,
  'match-xapi': MatchXapi,
});
