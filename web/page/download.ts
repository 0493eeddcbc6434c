import { joined } from "../site/bytes.ts";

/** Its message can follow "could not be downloaded: ". */
export class DownloadError extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

type Piece = Uint8Array<ArrayBuffer>;

export interface DownloadOptions extends Pick<RequestInit, "signal" | "cache"> {
  decode?: (body: ReadableStream<Piece>) => Promise<ReadableStream<Piece>>;
  /** Gets each piece as it comes, decoded. */
  onPiece?: (piece: Piece) => void;
}

/** A path of the site, which the simulator lies one folder below. */
export function siteUrl(path: string): string {
  return `../${path}`;
}

export async function downloadBytes(
  url: string,
  { decode, onPiece, ...request }: DownloadOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url, request);
    if (!response.ok || !response.body) {
      throw new DownloadError(`the server answered ${response.status}`, response.status);
    }
    const pieces: Piece[] = [];
    const write = (piece: Piece) => {
      onPiece?.(piece);
      pieces.push(piece);
    };
    const body = (await decode?.(response.body)) ?? response.body;
    await body.pipeTo(new WritableStream({ write }));
    return joined(pieces);
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError("the connection failed");
  }
}

export async function downloadJson<Shape>(url: string, options?: DownloadOptions): Promise<Shape> {
  return parseJson(await downloadBytes(url, options));
}

export function parseJson<Shape>(bytes: Uint8Array): Shape {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new DownloadError("the server sent something else");
  }
}
