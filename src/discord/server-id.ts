const ID = /^\d{17,20}$/;
/** A link to a channel or a message has the server's id first. */
const LINK = /\/channels\/(\d+)/;
/** The id in one of these is a person's, a role's, a channel's or an emoji's. */
const MENTION = /<(?:[@#]|a?:)/;

export function isServerId(text: string): boolean {
  return ID.test(text);
}

/** Finds a server's id among the quotes, labels and invisible marks that get pasted with it, or in a link. */
export function serverIdIn(pasted: string): string | undefined {
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  if (MENTION.test(text)) return undefined;
  const linked = LINK.exec(text)?.[1];
  const ids = (linked ? [linked] : (text.match(/\d+/g) ?? [])).filter(isServerId);
  return ids.length === 1 ? ids[0] : undefined;
}
