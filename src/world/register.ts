import { register } from '../dom/register.js';
import { WorldGame } from './elements/world-game.js';

register({ 'world-game': WorldGame });
