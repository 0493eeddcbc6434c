import type { Area, Page } from "scandeck:window";

type LiveCanvas = ReturnType<Page["canvases"]["create"]>;

/** A 2D canvas behind the window's, which is transparent there. Areas are in device pixels. */
export function createLiveCanvas(windowCanvas: HTMLCanvasElement): LiveCanvas {
  const canvas = Object.assign(document.createElement("canvas"), { ariaHidden: "true" });
  const context = canvas.getContext("2d", { alpha: false });
  const { style } = canvas;
  style.cssText = "position: fixed; top: 0; left: 0; z-index: -1; transform-origin: 0 0";
  windowCanvas.after(canvas);
  // Or a negative z-index would lie behind the body's background.
  document.body.style.isolation = "isolate";

  let area: Area = { x: 0, y: 0, width: 0, height: 0 };
  // By a transform, which a browser does not round to CSS pixels as it may a position.
  const fit = () => {
    const { x, y, width, height } = area;
    const matrix = [width / canvas.width, 0, 0, height / canvas.height, x, y];
    style.transform = `matrix(${matrix.map((pixels) => pixels / devicePixelRatio)})`;
  };
  addEventListener("resize", fit);
  fit();

  return {
    paint(width, rgba) {
      const bytes = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
      const picture = new ImageData(bytes, width);
      if (canvas.width !== width || canvas.height !== picture.height) {
        Object.assign(canvas, { width, height: picture.height });
        fit();
      }
      context?.putImageData(picture, 0, 0);
    },
    place(wanted, smooth) {
      area = wanted;
      style.imageRendering = smooth ? "auto" : "pixelated";
      fit();
    },
  };
}
