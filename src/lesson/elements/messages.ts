export const englishMessages = {
  lesson: 'Lesson',
  loading: 'Loading the lesson…',
  intro: 'Find the pairs. Any that you miss come back until you know them.',
  pairCount: 'Pairs: {count}',
  begin: 'start',
  progress: 'Pairs learnt',
  roundDone: 'Round {number} done',
  comingBack: 'Pairs that will come back: {count}',
  clean: 'No misses.',
  toGo: 'Pairs to go: {count}',
  next: 'next round',
  done: 'Lesson complete',
  percent: '{score}%',
  known: 'Known at the first try: {count} of {total}',
  toPractise: 'To practise',
  practise: 'practise these',
  startOver: 'start again',
  credits: 'Credits',
  badSetting: '{message}',
  unsaved: 'Your place is not being saved. {message}',
};

export type LessonMessages = typeof englishMessages;
