// Runs before the game's own script.
import { byId, find } from './page.js';
import { claimSeat } from './seats.js';

claimSeat(find(byId('battleship'), 'battleship-game'), 'battleship');
