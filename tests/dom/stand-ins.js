// The little of a page that settings, autosave, lifetime and problems need, for tests in Node.
import { EventQueue } from '../../src/dom/events.ts';
import { Problems } from '../../src/dom/problems.ts';

export function standInElement(attributes = {}) {
  const ownerDocument = Object.assign(new EventTarget(), { defaultView: new EventTarget() });
  return {
    ownerDocument,
    attributes,
    isConnected: true,
    getAttribute: (name) => attributes[name] ?? null,
  };
}

/** `fired()` fires the waiting events, and returns the codes of all errors so far. */
export function standInProblems() {
  const target = new EventTarget();
  const events = new EventQueue(target, 'game');
  const codes = [];
  target.addEventListener('game-error', ({ detail }) => codes.push(detail.code));
  function fired() {
    events.fire();
    return codes;
  }
  return { problems: new Problems(events), fired };
}
