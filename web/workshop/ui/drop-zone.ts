import { useLayoutEffect, useState } from "preact/hooks";

/** Takes files that are dropped anywhere on the page. Returns whether some are over it now. */
export function useDrops(onDrop: (transfer: DataTransfer) => void): boolean {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const filter = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        // The editor would paste the file's bytes as text.
        event.stopPropagation();
        handle(event);
      };
      addEventListener(type, filter, { capture: true, signal: listening.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", () => setOver(false));
    on("drop", ({ dataTransfer }) => {
      setOver(false);
      onDrop(dataTransfer as DataTransfer);
    });
    return () => listening.abort();
  }, []);
  return over;
}
