export { chooseShot, type Level } from './computer.js';
export { type Duel, newDuel, type Order, obey, type Sight, seated, sightOf } from './duel.js';
export type { Fleet, Ship } from './fleet.js';
export { battleshipMachine, type PlayerEvent } from './player-machine.js';
