// Bytes into and out of the browser.
import { useEffect, useMemo } from "preact/hooks";

const blobOf = (bytes: Uint8Array, type = "") => new Blob([bytes as BlobPart], { type });

/** A URL that lasts as long as the component shows these bytes. */
export function useBlobUrl(bytes: Uint8Array | null | undefined, type: string): string | undefined {
  const url = useMemo(
    () => (bytes ? URL.createObjectURL(blobOf(bytes, type)) : undefined),
    [bytes],
  );
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

export function saveToDisk(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(blobOf(bytes, "application/octet-stream"));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
