/** `crypto.randomUUID` would do, but is missing when the app is served over plain HTTP on a home network. */
export function randomId(bytes = 16): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
