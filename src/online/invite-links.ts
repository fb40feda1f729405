export type OnlineGame = 'battleship' | 'race';

const withoutHash = (page: Document): string => page.URL.replace(/#.*/, '');

/** The room that an invite link to this page names. */
export function linkedRoom(page: Document, game: OnlineGame): string | undefined {
  return new RegExp(`[#&]${game}=([\\w-]+)`).exec(page.URL)?.[1];
}

/** It holds the room's id and nothing of the player's. */
export function inviteUrl(page: Document, game: OnlineGame, room: string): string {
  return `${withoutHash(page)}#${game}=${room}`;
}

/** Otherwise a reload would follow the old invite link, away from the next game. */
export function dropInviteLink(page: Document, game: OnlineGame, room: string): void {
  if (linkedRoom(page, game) !== room) return;
  try {
    page.defaultView?.history.replaceState(page.defaultView.history.state, '', withoutHash(page));
  } catch {
    // A sandboxed frame may not change its address.
  }
}
