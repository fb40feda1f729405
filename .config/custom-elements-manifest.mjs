/** The analyzer reads source files, but users import the built entry of each game. */
const describePublishedPackage = {
  name: 'describe-published-package',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const byEntry = new Map();
    for (const { path, declarations } of manifest.modules) {
      const entry = `${path.replace(/^src/, 'dist/esm').replace(/(\/elements)?\/[^/]+$/, '')}/index.js`;
      const elements = declarations.filter(({ tagName }) => tagName);
      if (elements.length) byEntry.set(entry, [...(byEntry.get(entry) ?? []), ...elements]);
    }
    manifest.modules = [...byEntry].map(([path, elements]) => ({
      kind: 'javascript-module',
      path,
      declarations: elements.map(publicPartOf),
      exports: elements.flatMap(({ name, tagName }) => [
        { kind: 'js', name, declaration: { name, module: path } },
        { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
      ]),
    }));
  },
};

function publicPartOf(element) {
  const isPublic = ({ name, static: isStatic }) => !name.startsWith('#') && !isStatic;
  return {
    ...element,
    superclass: { name: 'HTMLElement' },
    members: element.members?.filter(isPublic),
  };
}

export default {
  globs: ['src/**/*.ts'],
  exclude: ['src/*/core/**', 'src/site/**'],
  outdir: 'dist',
  packagejson: false,
  plugins: [describePublishedPackage],
};
