// The developers' page: the inspector, and each part of the game alone.
import { byId } from '../page.js';
import { setUpBoard } from './board-section.js';
import { setUpInspector } from './inspector-section.js';
import { setUpTile } from './tile-section.js';
import { setUpTimer } from './timer-section.js';

setUpInspector(byId('inspect'));
setUpTile(byId('tile'));
setUpBoard(byId('board'));
setUpTimer(byId('timer'));
