import { onlineMessages } from '../../online/messages.js';

/** They are English in every language, unless a page replaces them. */
export const raceMessages = {
  ...onlineMessages,
  raceTitle: 'Live race',
  raceHelp: 'Two to eight players clear the same board at once.',
  raceStart: 'start the race',
  raceAgain: 'host another race',
  raceAlone: 'Waiting for a second player.',
  raceReady: 'Anyone may start.',
  raceCountdown: 'Starting in {seconds}…',
  raceRunning: 'Go!',
  raceWinner: '{name} wins!',
  raceTimeUp: 'Time is up.',
};

export type RaceMessages = typeof raceMessages;
