export type Attributes = Readonly<Record<string, string | number>>;

function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The children are markup. Words go through `textElement`. */
export function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`);
  return `<${name}${pairs.join("")}>${children.join("")}</${name}>`;
}

export function textElement(words: string, attributes: Attributes): string {
  return element("text", attributes, [escapeXml(words)]);
}
