// The files and links that a deck can be turned into. The editor and the command share it.
export { linkOf } from './link.js';
export { fileNameOf } from './names.js';
export { pageOf, type Runtime } from './page.js';
export { qrOf } from './qr.js';
export { scormOf } from './scorm.js';
export { scriptsOf, snippetOf } from './snippet.js';
export { spreadsheetOf } from './spreadsheet.js';
