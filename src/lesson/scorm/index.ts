// The script of a SCORM package's page. It follows the lesson's own.
import type { MatchLesson } from '../index.js';
import { findApi } from './platform.js';
import { track } from './track.js';

const lesson = document.querySelector('match-lesson') as MatchLesson;
const api = findApi(window);
if (!api || !track(lesson, api)) lesson.storageKey = lesson.dataset.storageKey;
