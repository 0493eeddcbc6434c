/** Its message can follow "could not be downloaded: ". */
export class DownloadError extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

export interface DownloadOptions {
  signal?: AbortSignal;
  /** Gets the size of each piece as it comes. */
  onBytes?: (count: number) => void;
}

/** A path of the site, which the simulator lies one folder below. */
export function siteUrl(path: string): string {
  return `../${path}`;
}

export async function downloadBytes(
  url: string,
  { signal, onBytes }: DownloadOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) {
      throw new DownloadError(`the server answered ${response.status}`, response.status);
    }
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, output) {
        onBytes?.(piece.length);
        output.enqueue(piece);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError("the connection failed");
  }
}

export async function downloadJson<Shape>(url: string, options?: DownloadOptions): Promise<Shape> {
  const text = new TextDecoder().decode(await downloadBytes(url, options));
  try {
    return JSON.parse(text);
  } catch {
    throw new DownloadError("the server sent something else");
  }
}
