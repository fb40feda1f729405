/*! Simplified Chinese, model-translated. */
import { addLanguage } from '../../dom/languages.js';
import type { MatchMessages } from '../elements/messages.js';

const game: MatchMessages = {
  start: '开始',
  pause: '暂停',
  resume: '继续',
  exit: '退出',
  again: '再玩一次',
  board: '配对游戏',
  help: '点击开始，然后找出配对。',
  connectHelp: '用转弯不超过两次的线连接配对。',
  pairsLeft: '剩余对数：{count}',
  seed: '牌局编号 {seed}',
  running: '开始！',
  paused: '已暂停',
  cleared: '全部完成',
  score: '尝试：{attempts} · 失误：{misses}',
  badSetting: '{message}',
  unsaved: '本局游戏未能保存。{message}',
  tile: '{face}，第{row}行，第{column}列',
  selected: '已选择{face}',
  deselected: '已取消选择{face}',
  match: '配对成功！',
  miss: '不是一对。',
  blocked: '没有可连接的路线。',
  reshuffled: '已无牌可消，已重新洗牌。',
  hint: '提示',
  hidden: '背面朝上',
  matched: '已配对',
  face0: '红色心形',
  face1: '紫色菱形',
  face2: '蓝色方形',
  face3: '青色水滴',
  face4: '绿色三角形',
  face5: '黄色星形',
  face6: '橙色圆环',
  face7: '浅绿色十字',
};

addLanguage('zh', { 'match-game': game });
