/** What a SCORM 1.2 platform offers as `window.API`. Some answer with other types than text. */
export interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

export interface Platform {
  readonly api: Api;
  /** The one that the API belongs to. */
  readonly window: Window;
}

export const isYes = (answer: unknown): boolean => String(answer) === 'true';

function platformAbove(start: Window | null): Platform | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Partial<Api> };
      if (API?.LMSInitialize) return { api: API as Api, window: frame };
    } catch {
      // A frame of another origin. The platform may still be above it.
    }
  }
  return undefined;
}

/** The standard's search: the frames above the page, then those of the window that opened it. */
export function findPlatform(page: Window): Platform | undefined {
  return platformAbove(page) ?? platformAbove(page.top?.opener);
}
