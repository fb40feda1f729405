// The sample decks. Stored games and times are kept by their content, so a change starts those afresh.
import type { Pair } from '../../match/index.js';

/** Drawn in place, so that a share link carries it and fetches nothing. */
function picture(emoji: string): string {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100' viewBox='0 0 100 100'><text x='50' y='72' font-size='62' text-anchor='middle'>${emoji}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const animals = {
  fox: '🦊',
  owl: '🦉',
  frog: '🐸',
  whale: '🐳',
  bee: '🐝',
  turtle: '🐢',
  lion: '🦁',
  penguin: '🐧',
  snail: '🐌',
  octopus: '🐙',
  rabbit: '🐰',
  parrot: '🦜',
};

const spanish = {
  sun: 'el sol',
  house: 'la casa',
  book: 'el libro',
  water: 'el agua',
  moon: 'la luna',
  tree: 'el árbol',
  bread: 'el pan',
  flower: 'la flor',
  sea: 'el mar',
  city: 'la ciudad',
  train: 'el tren',
  night: 'la noche',
};

/** Colours need no pairs. */
export const decks = {
  colours: null,
  animals: Object.entries(animals).map(
    ([name, emoji]): Pair => [{ image: picture(emoji), alt: `picture: ${name}` }, name],
  ),
  spanish: Object.entries(spanish).map(([word, text]): Pair => [word, { text, lang: 'es' }]),
};
