/*! German, model-translated. */
import { addLanguage } from '../../dom/languages.js';
import type { MatchMessages } from '../elements/messages.js';

const game: MatchMessages = {
  start: 'Start',
  pause: 'Pause',
  resume: 'Weiter',
  exit: 'Beenden',
  again: 'Noch einmal',
  board: 'Paarspiel',
  help: 'Starte und finde die Paare.',
  connectHelp: 'Verbinde Paare mit einer Linie, die höchstens zweimal abbiegt.',
  pairsLeft: 'Paare übrig: {count}',
  seed: 'Spiel Nr. {seed}',
  running: 'Los!',
  paused: 'Pausiert',
  cleared: 'Geschafft',
  score: 'Versuche: {attempts} · Fehler: {misses}',
  badSetting: '{message}',
  unsaved: 'Dieses Spiel wird nicht gespeichert. {message}',
  tile: '{face}, Zeile {row}, Spalte {column}',
  selected: '{face} ausgewählt',
  deselected: '{face} abgewählt',
  match: 'Ein Paar!',
  miss: 'Kein Paar.',
  blocked: 'Keine freie Linie verbindet die beiden.',
  reshuffled: 'Kein Zug mehr möglich, daher wurde neu gemischt.',
  hint: 'Tipp',
  hidden: 'verdeckt',
  matched: 'gefunden',
  face0: 'rotes Herz',
  face1: 'violette Raute',
  face2: 'blaues Quadrat',
  face3: 'türkiser Tropfen',
  face4: 'grünes Dreieck',
  face5: 'gelber Stern',
  face6: 'oranger Ring',
  face7: 'hellgrünes Kreuz',
};

addLanguage('de', { 'match-game': game });
