/*! Arabic, model-translated. */
import { addLanguage } from '../../dom/languages.js';
import type { MatchMessages } from '../elements/messages.js';

const game: MatchMessages = {
  start: 'ابدأ',
  pause: 'إيقاف مؤقت',
  resume: 'متابعة',
  exit: 'خروج',
  again: 'العب مجددًا',
  board: 'لعبة المطابقة',
  help: 'ابدأ، ثم اختر الأزواج.',
  connectHelp: 'صِل كل زوج بخط لا ينعطف أكثر من مرتين.',
  pairsLeft: 'الأزواج المتبقية: {count}',
  seed: 'رقم اللعبة {seed}',
  running: 'انطلق!',
  paused: 'متوقفة مؤقتًا',
  cleared: 'اكتملت اللوحة',
  score: 'المحاولات: {attempts} · الأخطاء: {misses}',
  badSetting: '{message}',
  unsaved: 'لا يجري حفظ هذه اللعبة. {message}',
  tile: '{face}، الصف {row}، العمود {column}',
  selected: 'تم اختيار {face}',
  deselected: 'أُلغي اختيار {face}',
  match: 'تطابق!',
  miss: 'لا تطابق.',
  blocked: 'لا يوجد خط مفتوح بينهما.',
  reshuffled: 'لم تبقَ حركات، فأُعيد خلط القطع.',
  hint: 'تلميح',
  hidden: 'مقلوبة',
  matched: 'تمت مطابقتها',
  face0: 'قلب أحمر',
  face1: 'معيّن بنفسجي',
  face2: 'مربع أزرق',
  face3: 'قطرة سماوية',
  face4: 'مثلث أخضر',
  face5: 'نجمة صفراء',
  face6: 'حلقة برتقالية',
  face7: 'علامة زائد خضراء فاتحة',
};

addLanguage('ar', { 'match-game': game });
