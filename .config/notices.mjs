import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of every package with bytes in an output of these esbuild metafiles. */
export function noticesFor(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(/^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  // One version of a package can be installed in several folders.
  const notices = new Set([...new Set(folders)].map(noticeOf));
  return [...notices].sort().join('\n');
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, repository, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map(read);
  if (!texts.length && !license) throw new Error(`${name} is bundled, but states no licence.`);
  // The Eclipse licence asks us to say where the source is.
  const source = repository?.url ?? repository ?? `https://www.npmjs.com/package/${name}`;
  const licence = texts.join('\n\n') || `Licence: ${license}`;
  return `== ${name} ${version} ==\nSource: ${source}\n\n${licence}\n`;
}
