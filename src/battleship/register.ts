import { register } from '../dom/register.js';
import { BattleshipGame } from './elements/battleship-game.js';

register({ 'battleship-game': BattleshipGame });
