/**
 * @statelyai/inspect imports these for its socket transports, which we never call. Saying that
 * they have no side effects lets the bundler drop them.
 */
export const trimStately = {
  name: 'trim-stately',
  setup(build) {
    build.onResolve({ filter: /^(partysocket|superjson|isomorphic-ws)$/ }, ({ path, importer }) =>
      importer.includes('@statelyai') ? { path, external: true, sideEffects: false } : undefined,
    );
  },
};
