/*! French, model-translated. */
import { addLanguage } from '../../dom/languages.js';
import type { MatchMessages } from '../elements/messages.js';

const game: MatchMessages = {
  start: 'commencer',
  pause: 'pause',
  resume: 'reprendre',
  exit: 'quitter',
  again: 'rejouer',
  board: 'Jeu de paires',
  help: 'Commencez, puis trouvez les paires.',
  connectHelp: 'Reliez les paires par une ligne à deux virages au plus.',
  pairsLeft: 'Paires restantes\u00a0: {count}',
  seed: 'Partie nº {seed}',
  running: 'C’est parti\u00a0!',
  paused: 'En pause',
  cleared: 'Plateau terminé',
  score: 'Essais\u00a0: {attempts} · Erreurs\u00a0: {misses}',
  badSetting: '{message}',
  unsaved: 'Cette partie n’est pas enregistrée. {message}',
  tile: '{face}, ligne {row}, colonne {column}',
  selected: 'Sélection\u00a0: {face}',
  deselected: 'Sélection annulée\u00a0: {face}',
  match: 'Une paire\u00a0!',
  miss: 'Ce n’est pas une paire.',
  blocked: 'Aucune ligne libre ne les relie.',
  reshuffled: 'Plus aucun coup possible\u00a0: les tuiles ont été mélangées.',
  hint: 'Indice',
  hidden: 'face cachée',
  matched: 'trouvée',
  face0: 'cœur rouge',
  face1: 'losange violet',
  face2: 'carré bleu',
  face3: 'goutte turquoise',
  face4: 'triangle vert',
  face5: 'étoile jaune',
  face6: 'anneau orange',
  face7: 'croix vert clair',
};

addLanguage('fr', { 'match-game': game });
