// The script of a SCORM package's page. It runs after the lesson's own.
import { causeOf, say } from '../../dom/messages.js';
import { create, showText } from '../../dom/nodes.js';
import type { MatchLesson } from '../index.js';
import { findPlatform } from './platform.js';
import { track } from './track.js';

const lesson = document.querySelector('match-lesson') as MatchLesson;
const platform = findPlatform(window);

if (platform) {
  const notice = create('p', { role: 'status', hidden: true });
  const warning = create('p', { role: 'alert', hidden: true });
  lesson.before(notice);
  // Below, so that no tile moves under a finger when it appears.
  lesson.after(warning);
  track(lesson, platform, ({ counts, grade, passMark, isOnlyTry = false, unsaved }) => {
    const { messages } = lesson;
    const notices = [
      counts && messages[counts === 'first' ? 'firstCounts' : 'notCounted'],
      grade !== undefined && say(messages, 'gradeIs', { score: grade }),
      passMark && say(messages, 'passMark', { score: passMark }),
    ];
    const problem = typeof unsaved === 'object' && { message: causeOf(messages, unsaved) };
    showText(notice, notices.filter(Boolean).join(' '));
    showText(warning, problem ? say(messages, 'unsaved', problem) : unsaved ? messages.unsent : '');
    if (isOnlyTry !== lesson.hasAttribute('data-only-try')) lesson.toggleAttribute('data-only-try');
  });
  // A page that comes back from the browser's cache has already ended its session.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
} else {
  lesson.storageKey = lesson.dataset.storageKey;
}
