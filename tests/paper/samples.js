import { checkDeck } from '../../src/deck/deck.ts';

export const KINDS = ['matching', 'choices', 'blanks'];

const pictureOf = (hue) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><rect width="4" height="3" fill="hsl(${hue} 60% 70%)"/><circle cx="2" cy="1.5" r="1"/></svg>`,
  )}`;
const longest = (start, words) => (start + words.repeat(1000)).slice(0, 1000);
const some = (count, pairOf) => Array.from({ length: count }, (_, at) => pairOf(at + 1));

/** Pictures, a sound, right-to-left text, and sides as long and as high as they may be. */
export const bulkyDeck = checkDeck({
  id: 'bulky',
  title: longest('A long title', ' that goes on'),
  credits: ['Bild 1 by Ada, CC BY 4.0'],
  sections: [
    { title: 'Pictures', from: 1 },
    { title: 'Long sides', from: 10 },
  ],
  pairs: [
    ...some(9, (at) => [{ image: pictureOf(at * 40), alt: `picture ${at}` }, `Bild ${at}`]),
    ...some(5, (at) => [longest(`${at}`, ' a long question'), longest(`${at}`, ' تعريف طويل جدا')]),
    ['W'.repeat(1000), '犬'.repeat(1000), { note: longest('A note', '\nthat goes on') }],
    [longest('a', '\nb'), { image: pictureOf(5), text: longest('A caption', ' and more') }],
    [{ audio: 'bark.mp3', alt: 'a dog barking' }, 'dog'],
    ...some(12, (at) => [`word ${at}`, `מילה ${at}`]),
  ],
});
