import { viewStyles } from '../../activities/views.js';
import controlsCss from '../../dom/controls.css';
import questionCss from '../../dom/question.css';
import { cardStyles } from '../../dom/styles.js';
import footCss from './foot.css';
import handInCss from './hand-in.css';
import css from './match-lesson.css';
import roundsCss from './rounds.css';

/** From the most general to the lesson's own. */
export const lessonStyles = [
  cardStyles('match'),
  controlsCss,
  questionCss,
  roundsCss,
  ...viewStyles,
  footCss,
  handInCss,
  css,
];
