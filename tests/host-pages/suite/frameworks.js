import assert from 'node:assert/strict';
import { complaintsIn } from '../project.js';

/**
 * In each, `App` counts the moves and so renders again after every one, with fresh copies of the
 * props. `window.setProps` replaces the props. React attaches no custom event's listener as it
 * hydrates, so there it listens through a ref, as the docs advise.
 */
const frameworks = {
  'React 19': {
    app: ({ tag, moveEvent, content }, isHydrated) => `
      import { StrictMode, useEffect, useState } from 'react';
      function Counter() {
        const [props, setProps] = useState(firstProps);
        const [moves, setMoves] = useState(0);
        useEffect(() => void Object.assign(window, { setProps }), []);
        const count = () => setMoves(moves + 1);
        const listen = (game) => {
          game.addEventListener('${moveEvent}', count);
          return () => game.removeEventListener('${moveEvent}', count);
        };
        return <>
          <${tag} {...structuredClone(props)} ${content ? `dangerouslySetInnerHTML={{ __html: '${content}' }}` : ''} ${isHydrated ? 'ref={listen}' : `on${moveEvent}={count}`} />
          <output>{moves}</output>
        </>;
      }
      const app = <StrictMode><Counter /></StrictMode>;`,
    mount: `import { createRoot } from 'react-dom/client'; createRoot(root).render(app);`,
    hydrate: `import { hydrateRoot } from 'react-dom/client'; hydrateRoot(root, app);`,
    serve: `import { renderToString } from 'react-dom/server'; export default renderToString(app);`,
  },
  'Vue 3': {
    app: ({ tag, moveEvent, content }) => `
      import { camelize, createApp, createSSRApp, h, onMounted, ref, shallowRef, toHandlerKey } from 'vue';
      const App = {
        setup() {
          const props = shallowRef(firstProps);
          const moves = ref(0);
          const listener = { [toHandlerKey(camelize('${moveEvent}'))]: () => moves.value++ };
          onMounted(() => { window.setProps = (next) => { props.value = next; }; });
          return () => [
            h('${tag}', { ...structuredClone(props.value), ...listener, ${content ? `innerHTML: '${content}'` : ''} }),
            h('output', moves.value),
          ];
        },
      };`,
    mount: 'createApp(App).mount(root);',
    hydrate: 'createSSRApp(App).mount(root);',
    serve: `import { renderToString } from 'vue/server-renderer';
      export default await renderToString(createSSRApp(App));`,
  },
};

export function testFrameworks(game, host, test) {
  for (const [name, { app, mount, hydrate, serve }] of Object.entries(frameworks)) {
    const source = (props, ending) =>
      `import '${game.entry}'; const firstProps = ${JSON.stringify(props)}; ${app(game, ending !== mount)} ${ending}`;

    async function open(html, code) {
      const script = host.publishScript(await host.project.bundle(code));
      const body = `<div id="root">${html}</div><script src="${script}"></script>`;
      const page = await host.open(body, { scripts: [] });
      await page.waitForFunction(() => window.setProps);
      return page;
    }

    async function assertPlaysAndReports(page) {
      await host.find(page).assertPlays();
      await page.locator('#root > output', { hasText: /^2$/ }).waitFor();
      assert.equal(await host.find(page).progress(), 2, 'a render restarted the game');
      assert.deepEqual(await complaintsIn(page), []);
    }

    test(`${name} sets its properties, hears its events and renders again without harm`, async () => {
      const page = await open('', source(game.properties, mount));
      await host.find(page).assertHasProperties();
      await assertPlaysAndReports(page);
    });

    test(`a prop that ${name} takes away goes back to its default`, async () => {
      const page = await open('', source(game.properties, mount));
      await page.evaluate((props) => setProps(props), game.attributes);
      await page.getByText(game.shownText).first().waitFor({ state: 'detached' });
      await host.find(page).assertLooksPlain();
      assert.deepEqual(await complaintsIn(page), []);
    });

    test(`${name} renders it on a server and hydrates it`, async () => {
      const file = `${name.replace(' ', '-')}.js`;
      const html = await host.project.runOnServer(file, source(game.attributes, serve));
      assert.ok(html.includes(host.markup()), html);
      const page = await open(html, source(game.attributes, hydrate));
      await host.find(page).assertLooksPlain();
      await assertPlaysAndReports(page);
    });
  }
}
