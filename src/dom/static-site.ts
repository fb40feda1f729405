/** Whether this page is from `npm run site`, which has no game server to ask. */
export const isStaticSite = (): boolean => document.documentElement.hasAttribute('data-static');
