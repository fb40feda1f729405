import { activityMessages } from '../../activities/messages.js';

/** The activities' texts come with the lesson's translations. */
export const teamsMessages = {
  offer: 'Play in teams on one screen',
  teams: 'Teams',
  team: 'Team {number}',
  activities: 'Activities',
  turns: 'Turns for each team in each activity',
  clickerHelp:
    'With a clicker or the arrow keys, forward shows the answer. Then forward marks it right, and back marks it wrong. At a new question, back takes the last answer back.',
  start: 'start',
  close: 'close',
  fullScreen: 'full screen',
  turnCount: 'Turn {number} of {count}',
  typeTask: 'Say or type the answer',
  reveal: 'show the answer',
  right: 'right',
  wrong: 'wrong',
  takeBack: 'take back',
  end: 'end game',
  points: 'Points: {count}',
  goOver: 'Words to go over',
  noneMissed: 'Nothing was missed.',
  again: 'new game',
  unsaved: 'This game is not being saved. {message}',
};

export const englishMessages = { ...activityMessages, ...teamsMessages };

export type TeamsMessages = typeof englishMessages;
