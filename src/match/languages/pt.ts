/*! Portuguese, model-translated. */
import { addLanguage } from '../../dom/languages.js';
import type { MatchMessages } from '../elements/messages.js';

const game: MatchMessages = {
  start: 'começar',
  pause: 'pausar',
  resume: 'continuar',
  exit: 'sair',
  again: 'jogar de novo',
  board: 'Jogo de pares',
  help: 'Comece e encontre os pares.',
  connectHelp: 'Ligue os pares com uma linha de até duas curvas.',
  pairsLeft: 'Pares restantes: {count}',
  seed: 'Jogo n.º {seed}',
  running: 'Vamos!',
  paused: 'Em pausa',
  cleared: 'Tabuleiro concluído',
  score: 'Tentativas: {attempts} · Erros: {misses}',
  badSetting: '{message}',
  unsaved: 'Este jogo não está sendo salvo. {message}',
  tile: '{face}, linha {row}, coluna {column}',
  selected: 'Seleção: {face}',
  deselected: 'Seleção anulada: {face}',
  match: 'Um par!',
  miss: 'Não é um par.',
  blocked: 'Nenhuma linha livre liga as duas.',
  reshuffled: 'Não havia mais jogadas, e as peças foram embaralhadas.',
  hint: 'Dica',
  hidden: 'virada para baixo',
  matched: 'encontrada',
  face0: 'coração vermelho',
  face1: 'losango violeta',
  face2: 'quadrado azul',
  face3: 'gota turquesa',
  face4: 'triângulo verde',
  face5: 'estrela amarela',
  face6: 'anel laranja',
  face7: 'cruz verde-clara',
};

addLanguage('pt', { 'match-game': game });
