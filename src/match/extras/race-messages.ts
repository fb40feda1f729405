import { onlineMessages } from '../../online/messages.js';

export const raceMessages = {
  ...onlineMessages,
  raceTitle: 'Live race',
  raceHelp: 'Two to eight players clear the same board at once.',
  raceStart: 'start the race',
  raceAgain: 'race again',
  raceAgainWanted: 'Another race follows once everyone has finished.',
  raceLast: 'Last race',
  raceLoading: 'Loading the board…',
  raceAlone: 'Waiting for a second player.',
  raceReady: 'Anyone may start.',
  raceCountdown: 'Starting in {seconds}…',
  raceRunning: 'Go!',
  raceCatchingUp: 'Waiting for a player who lost the connection…',
  raceWinner: '{name} wins!',
  raceTooFast: 'Nobody can clear a board that fast, so your time doesn’t count.',
  raceNoTime: 'too fast',
  raceNoWinner: 'Nobody wins this race.',
  raceUnsent: 'No connection. Your moves are kept, and will be sent when it is back.',
  raceTimeUp: 'Time is up.',
};
