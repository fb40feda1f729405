export const activityMessages = {
  meetTask: 'Look and remember',
  matchTask: 'Find the pairs',
  chooseTask: 'Choose the answer',
  typeTask: 'Type the answer',
  checkHelp: 'Once more, to be sure. Some tiles have no partner.',
  soundHelp: 'Tap a sound to hear it, then tap its partner.',
  goOn: 'continue',
  dontKnow: 'I don’t know',
  knowIt: 'I know this',
  skipCards: 'skip',
  checkTyped: 'check',
  listen: 'Listen',
  thisOne: 'this one',
  specialLetters: 'Special letters',
  answeredRight: 'Right!',
  answeredWrong: 'The right pair is:',
  yourAnswer: 'Your answer belongs to:',
  almostAccent: 'Almost! Check the accents.',
  almostArticle: 'Almost! Check the article.',
  almostSpelling: 'Almost! Check the spelling.',
  almostPart: 'Almost! That is only part of it.',
};

export type ActivityMessages = typeof activityMessages;
export type MessageKey = keyof ActivityMessages;
