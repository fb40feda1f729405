import { strToU8, zipSync } from 'fflate';
import type { Deck } from '../deck.js';
import { idOf } from '../identity.js';
import { titleOf } from './names.js';
import { type Runtime, scormPageOf } from './page.js';

/** The manifest's schema allows no more. */
const MAX_TITLE_LETTERS = 200;

/** A SCORM 1.2 package. The same deck gives the same bytes. */
export function scormOf(deck: Deck, runtime: Runtime): Uint8Array {
  const files = {
    'imsmanifest.xml': strToU8(manifestOf(deck)),
    'index.html': strToU8(scormPageOf(deck, runtime)),
  };
  return zipSync(files, { mtime: new Date(2020, 0, 1) });
}

/** Moodle shows a numeric reference such as `&#223;` as it is written, so this makes none. */
function xmlText(text: string): string {
  const notInXml = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
  return text
    .replace(notInXml, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/**
 * The item's identifier never changes. Moodle matches items by it when a package is replaced, and
 * deletes the pupils' results for one that has gone.
 */
function manifestOf(deck: Deck): string {
  const title = xmlText([...titleOf(deck)].slice(0, MAX_TITLE_LETTERS).join(''));
  const mastery = deck.passMark
    ? `\n        <adlcp:masteryscore>${deck.passMark}</adlcp:masteryscore>`
    : '';
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="match-lesson-${idOf(deck).replace(/[^\w.-]/g, '_')}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>${title}</title>${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}
