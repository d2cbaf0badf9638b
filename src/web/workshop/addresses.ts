export function ownGameAddress(id: string): string {
  return `#/workshop/own/${encodeURIComponent(id)}`;
}
