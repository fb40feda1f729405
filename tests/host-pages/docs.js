import { readFileSync } from 'node:fs';

const text = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');

/** The first example in a language. */
export function blockIn(language) {
  return text.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's'))[1];
}

/** The examples that have a file name above them, by that name. */
export const recipeFiles = Object.fromEntries(
  [...text.matchAll(/^`([\w.-]+)`\n\n```\w+\n(.*?)```/gms)].map(([, name, code]) => [name, code]),
);
