/*! Spanish, model-translated. */
import { addLanguage } from '../../dom/languages.js';
import type { MatchMessages } from '../elements/messages.js';

const game: MatchMessages = {
  start: 'empezar',
  pause: 'pausar',
  resume: 'continuar',
  exit: 'salir',
  again: 'jugar de nuevo',
  board: 'Juego de parejas',
  help: 'Empieza y busca las parejas.',
  connectHelp: 'Une las parejas con una línea de dos giros como máximo.',
  pairsLeft: 'Parejas restantes: {count}',
  seed: 'Partida n.º {seed}',
  running: '¡Adelante!',
  paused: 'En pausa',
  cleared: 'Tablero completado',
  score: 'Intentos: {attempts} · Fallos: {misses}',
  badSetting: '{message}',
  unsaved: 'Esta partida no se está guardando. {message}',
  tile: '{face}, fila {row}, columna {column}',
  selected: 'Selección: {face}',
  deselected: 'Selección anulada: {face}',
  match: '¡Pareja!',
  miss: 'No son pareja.',
  blocked: 'Ninguna línea libre las une.',
  reshuffled: 'No quedaban jugadas y se han barajado las fichas.',
  hint: 'Pista',
  hidden: 'boca abajo',
  matched: 'emparejada',
  face0: 'corazón rojo',
  face1: 'rombo violeta',
  face2: 'cuadrado azul',
  face3: 'gota turquesa',
  face4: 'triángulo verde',
  face5: 'estrella amarilla',
  face6: 'anillo naranja',
  face7: 'cruz verde claro',
};

addLanguage('es', { 'match-game': game });
