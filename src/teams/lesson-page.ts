// The script of a one-file lesson: the lesson, and under it the way to the game for teams.
import { shared, TRANSLATE } from '../dom/languages.js';
import { create } from '../dom/nodes.js';
import type { MatchLesson } from '../lesson/index.js';
import '../lesson/register.js';
import { teamsMessages } from './elements/messages.js';
import { followTeamsLink } from './index.js';

const lesson = document.querySelector('match-lesson') as MatchLesson;
const { offer = teamsMessages.offer } =
  shared[TRANSLATE]?.(document.documentElement.lang, 'match-teams')?.texts ?? {};

lesson.after(create('a', { href: '#teams' }, offer));
followTeamsLink(() => lesson.deck);
