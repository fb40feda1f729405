export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** For a `data:` URL in Base64. One that is damaged gives an empty blob, which shows as it would. */
export function blobOf(url: string): Blob {
  const type = url.slice('data:'.length, url.indexOf(';'));
  try {
    const bytes = atob(url.slice(url.indexOf(',') + 1));
    return new Blob([new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at))], { type });
  } catch {
    return new Blob();
  }
}
