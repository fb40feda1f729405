import { register } from '../dom/register.js';
import '../match/register.js';
import { MatchLesson } from './elements/match-lesson.js';

register({ 'match-lesson': MatchLesson });
