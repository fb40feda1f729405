/** The oldest versions that the scripts are for, under MDN's names. The README says the same. */
export const oldestBrowsers = { safari: 16.4, safari_ios: 16.4, chrome: 118, firefox: 121 };
