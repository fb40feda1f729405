import type { EventMap } from '../dom/events.js';
import '../match/index.js';
import type { ChangeDetails } from './core/game.js';
import type { MatchLesson } from './elements/match-lesson.js';
import './register.js';

export type { Question as LessonQuestion } from '../activities/activity.js';
export { checkAnswer } from '../activities/type/judge.js';
export type { Deck } from '../deck/deck.js';
export type { LessonEvent, LessonState } from './core/lesson-machine.js';
export type { LessonResult } from './core/result.js';
export type { LessonSave } from './core/save.js';
export { MatchLesson } from './elements/match-lesson.js';
export type { LessonMessages } from './elements/messages.js';

export type LessonEventMap = EventMap<'lesson', ChangeDetails>;

declare global {
  interface HTMLElementTagNameMap {
    'match-lesson': MatchLesson;
  }
  interface GlobalEventHandlersEventMap extends LessonEventMap {}
}
