/*! Japanese, model-translated. */
import { addLanguage } from '../../dom/languages.js';
import type { MatchMessages } from '../elements/messages.js';

const game: MatchMessages = {
  start: 'スタート',
  pause: '一時停止',
  resume: '再開',
  exit: '終了',
  again: 'もう一度',
  board: 'ペア合わせゲーム',
  help: 'スタートしてペアを探しましょう。',
  connectHelp: '曲がる回数が2回以内の線でペアをつなぎましょう。',
  pairsLeft: '残りのペア：{count}',
  seed: 'ゲーム番号 {seed}',
  running: 'スタート！',
  paused: '一時停止中',
  cleared: 'クリア',
  score: '回数：{attempts} · ミス：{misses}',
  badSetting: '{message}',
  unsaved: 'このゲームは保存されていません。{message}',
  tile: '{face}、{row}行{column}列',
  selected: '{face}を選択しました',
  deselected: '{face}の選択を解除しました',
  match: '正解！',
  miss: 'はずれ。',
  blocked: '線でつなげません。',
  reshuffled: '取れるペアがないため、並べ替えました。',
  hint: 'ヒント',
  hidden: '裏向き',
  matched: 'そろいました',
  face0: '赤いハート',
  face1: '紫のひし形',
  face2: '青い四角',
  face3: '水色のしずく',
  face4: '緑の三角',
  face5: '黄色い星',
  face6: 'オレンジの輪',
  face7: '薄緑の十字',
};

addLanguage('ja', { 'match-game': game });
