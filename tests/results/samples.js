import { codeOf } from '../../src/results/code.ts';

export const pets = {
  id: 'pets',
  title: 'Pets',
  activities: ['type'],
  pairs: [
    ['dog', 'Hund'],
    ['cat', 'Katze'],
    ['cow', 'Kuh'],
    ['hen', 'Huhn'],
  ],
};

/** `missed` has the id that each missed pair was taken for. */
export const handInOf = (name, { mark = 1, missed = {}, tries = 1, deckId = 'pets' } = {}) => ({
  deckId,
  name,
  mark,
  tries,
  pairs: [1, 2, 3, 4].map((id) => ({
    id,
    outcome: id in missed ? 'missed' : 'known',
    takenFor: missed[id],
  })),
});

export const codeFor = (name, more) => codeOf(handInOf(name, more));
