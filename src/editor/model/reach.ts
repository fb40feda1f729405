import ipaddr from 'ipaddr.js';
import { isLocalAddress } from '../../dom/addresses.js';

/** A name with no dot, or with an ending that is kept for private networks. */
const PRIVATE_NAME = /^[^.]+$|\.(local|lan|internal|home\.arpa)$/;

function isPrivate(hostname: string): boolean {
  const host = hostname.replace(/^\[|]$/g, '');
  return ipaddr.isValid(host)
    ? ipaddr.process(host).range() !== 'unicast'
    : PRIVATE_NAME.test(host);
}

/** A sentence for a link that pupils can't open at home, and nothing for any other. */
export function warningAbout(link: string): string {
  if (isLocalAddress(link)) return 'This link works only on your own computer.';
  return isPrivate(new URL(link).hostname)
    ? 'This link works only on this network while its server runs, so pupils can’t open it at home.'
    : '';
}
