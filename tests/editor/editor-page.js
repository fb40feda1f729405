import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';

export const SITE_PAGE = '/dist/site/make.html';
export const ONE_FILE = pathToFileURL('dist/match-editor.html').href;

/** The editor, as a teacher reaches it. */
export function editorIn(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const editor = {
    page,
    button,
    press: (name) => button(name).click(),
    field: (name) => page.getByLabel(name, { exact: true }),
    cell: (number, side = 'first') => editor.field(`pair ${number}, ${side} side`),
    row: (number) => page.locator('#rows > li').nth(number - 1),
    sees: (text) => page.getByText(text).locator('visible=true').first().waitFor(),
    saved: () => page.locator('#saved').getByText('Saved', { exact: true }).waitFor(),
    /** The rows that have any text, each as `first=second`. */
    async pairs() {
      await editor.cell(1).waitFor({ state: 'attached' });
      const rows = await page.$$eval('#rows > li', (items) =>
        items.map((item) =>
          [...item.querySelectorAll('[data-part=text]')].map(({ value }) => value).join('='),
        ),
      );
      return rows.filter((row) => row !== '=');
    },
    async addList(text) {
      await editor.press('Paste a list');
      await page.locator('#pasted').fill(text);
      await editor.accept();
    },
    async accept(name = /^Add \d+ pairs?$/) {
      await page.getByRole('button', { name }).click();
      await page.locator('#reading').waitFor({ state: 'hidden' });
    },
    async choose(name, files) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.press(name)]);
      await chooser.setFiles(files);
    },
    /** Gives the file in the form that `choose` takes. */
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), editor.press(name)]);
      const buffer = await readFile(await file.path());
      return { name: file.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
    },
  };
  return editor;
}

/** A JPEG whose EXIF says to turn it a quarter clockwise, and holds `secret`. */
export function withExif(jpeg, secret) {
  const tiff = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const body = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from(secret)]);
  const marker = Buffer.from([0xff, 0xe1, 0, body.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), marker, body, jpeg.subarray(2)]);
}

export const file = (name, buffer, mimeType = 'text/plain') => ({
  name,
  buffer: Buffer.from(buffer),
  mimeType,
});

export async function deckIn(editor) {
  await editor.press('Share');
  const closed = editor.page.locator('#share details:not([open]) summary');
  if (await closed.count()) await closed.click();
  return JSON.parse((await editor.download('Download the deck as JSON')).buffer);
}

/** A JPEG of coarse noise for each name, which packs as badly as any photo. */
export async function photosNamed(page, names, width = 320) {
  const draw = ([count, width]) =>
    Array.from({ length: count }, () => {
      const canvas = Object.assign(document.createElement('canvas'), {
        width,
        height: width * 0.75,
      });
      const context = canvas.getContext('2d');
      const noise = context.createImageData(160, 120);
      noise.data.forEach((_, index) => {
        noise.data[index] = index % 4 === 3 ? 255 : Math.random() * 256;
      });
      context.putImageData(noise, 0, 0);
      context.drawImage(canvas, 0, 0, 160, 120, 0, 0, canvas.width, canvas.height);
      return canvas.toDataURL('image/jpeg', 0.8).split(',')[1];
    });
  const photos = await page.evaluate(draw, [names.length, width]);
  return names.map((name, at) =>
    file(`${name}.jpg`, Buffer.from(photos[at], 'base64'), 'image/jpeg'),
  );
}

/** A tone stands in for the microphone. */
export const toneForMicrophone = (page) =>
  page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = async () => {
      const context = new AudioContext();
      const [tone, output] = [context.createOscillator(), context.createMediaStreamDestination()];
      tone.connect(output);
      tone.start();
      window.microphone = output.stream;
      return output.stream;
    };
  });

/** The keys in the editor's store, each as a text. */
const storedKeys = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('match-game-editor').onsuccess = ({ target }) => {
          const request = target.result.transaction('drafts').objectStore('drafts').getAllKeys();
          request.onsuccess = () => resolve(request.result.map(String));
        };
      }),
  );

export async function storeHas(page, start, count) {
  while ((await storedKeys(page)).filter((key) => key.startsWith(start)).length !== count);
}

/** Another writer holds the store, so every save waits until the page's `isHeld` is false. */
export const holdStore = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('match-game-editor').onsuccess = ({ target }) => {
          const store = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
          window.isHeld = true;
          const hold = () => {
            if (window.isHeld) store.count().onsuccess = hold;
          };
          resolve(hold());
        };
      }),
  );

export async function secondTab({ page }) {
  const editor = editorIn(await page.context().newPage());
  await editor.page.goto(page.url());
  return editor;
}

/** Ways to open the editor in a new profile of a test file's `pages`. */
export function openersFor(pages) {
  const open = async (url = SITE_PAGE, options = {}) => editorIn(await pages.visit(url, options));
  return {
    open,
    async openPets() {
      const editor = await open();
      await editor.addList('dog - Hund\ncat - Katze\ncow - Kuh');
      await editor.saved();
      return editor;
    },
  };
}
