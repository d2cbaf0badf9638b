/** Asks the player for a file. Undefined if they choose none. */
export function chooseFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // iOS may never tell an input that is not in the document what was chosen.
  document.body.append(input);
  return new Promise<File | undefined>((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0]));
    input.addEventListener('cancel', () => resolve(undefined));
    input.click();
  }).finally(() => input.remove());
}

const DOWNLOAD_LIFETIME_MS = 60_000;

export function downloadFile(name: string, parts: BlobPart[], type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
