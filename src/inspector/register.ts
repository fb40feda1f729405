import { register } from '../dom/register.js';
import { GameInspector } from './game-inspector.js';

register({ 'game-inspector': GameInspector });
