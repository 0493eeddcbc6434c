// Files that are not text.
import { useState } from "preact/hooks";
import { extensionOf } from "../files.ts";
import { useBlobUrl } from "../ui/blobs.ts";
import { sizeText } from "../ui/wording.ts";

interface Props {
  path: string;
  bytes: Uint8Array;
}

const PICTURE = /^(png|gif|jpe?g|bmp|webp)$/;
const SOUND = /^(wav|ogg|flac|mp3)$/;
const MOST_ZOOM = 8;

export function Preview({ path, bytes }: Props) {
  const extension = extensionOf(path);
  if (PICTURE.test(extension)) return <Picture path={path} bytes={bytes} />;
  if (SOUND.test(extension)) return <Sound path={path} bytes={bytes} />;
  return <p class="preview dim">{sizeText(bytes.length)}, which are not UTF-8 text.</p>;
}

function Picture({ path, bytes }: Props) {
  const [size, setSize] = useState({ width: 0, height: 0, zoom: 1 });
  const measure = ({
    naturalWidth: width,
    naturalHeight: height,
    parentElement: room,
  }: HTMLImageElement) => {
    const fitting = Math.min(
      (room?.clientWidth ?? 0) / width,
      ((room?.clientHeight ?? 0) - 32) / height,
    );
    setSize({
      width,
      height,
      zoom: Math.min(MOST_ZOOM, fitting < 1 ? fitting : Math.floor(fitting)),
    });
  };
  return (
    <figure class="preview">
      <img
        src={useBlobUrl(bytes, `image/${extensionOf(path)}`)}
        alt={path}
        width={size.width * size.zoom}
        onLoad={({ currentTarget }) => measure(currentTarget)}
      />
      <figcaption class="dim">
        {size.width > 0 && `${size.width} x ${size.height} pixels, `}
        {sizeText(bytes.length)}
      </figcaption>
    </figure>
  );
}

function Sound({ path, bytes }: Props) {
  return (
    <figure class="preview">
      {/* biome-ignore lint/a11y/useMediaCaption: it is the user's own sound effect */}
      <audio controls src={useBlobUrl(bytes, `audio/${extensionOf(path)}`)} />
      <figcaption class="dim">{sizeText(bytes.length)}</figcaption>
    </figure>
  );
}
