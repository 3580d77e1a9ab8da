// Whether a relay serves this page, and the links that lead to its rooms.

export const CODE_LENGTH = 16;

/** The code in a link, without any full stop or bracket after it, or "". @param {string} link */
export function codeIn(link) {
  return /#([\w-]+)/.exec(link)?.[1].slice(0, CODE_LENGTH) ?? "";
}

/** @returns {Promise<Relay | null>} null for a file, or a copy on a static host */
export async function findRelay() {
  if (!location.protocol.startsWith("http")) return null;
  try {
    const page = encodeURIComponent(location.origin + location.pathname);
    const relay = await (await fetch(`relay?page=${page}`)).json();
    return relay.run ? relay : null;
  } catch {
    return null;
  }
}
