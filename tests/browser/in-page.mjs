// Runs in the page before its own script. The test then decides when frames come and what the time
// is, and WebGL, which is slow in software, draws only when the test wants to look.
export function takeOverClock() {
  const callbacks = [];
  let frameMs = 1000;
  let clockMs = 1000;
  const driver = { drawing: false, drawnFrames: 0, windowFrames: 0 };
  window.driver = driver;

  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  performance.now = () => clockMs;
  driver.wait = (ms) => {
    clockMs += ms;
  };
  const drawn = new Set();
  driver.frame = (elapsedMs) => {
    drawn.clear();
    frameMs += elapsedMs;
    clockMs += elapsedMs;
    for (const callback of callbacks.splice(0)) callback(frameMs);
    if (drawn.size > 0) ++driver.drawnFrames;
    if (drawn.has("window")) ++driver.windowFrames;
  };
  // Frames in which no time passes, so the game does not move.
  driver.settle = () => {
    for (let i = 0; i < 4; ++i) driver.frame(0);
  };
  driver.framesOnOrder = () => callbacks.length;

  const gl = WebGL2RenderingContext.prototype;
  const { clear, drawElements } = gl;
  gl.clear = function (...options) {
    drawn.add("window");
    if (driver.drawing) clear.apply(this, options);
  };
  gl.drawElements = function (...options) {
    if (driver.drawing) drawElements.apply(this, options);
  };
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...options) {
    drawn.add("picture");
    putImageData.apply(this, options);
  };

  driver.draw = () => {
    driver.settle();
    dispatchEvent(new Event("resize"));
    driver.drawing = true;
    driver.frame(0);
    driver.drawing = false;
    driver.settle();
  };
  // The window over its live pictures, as the browser stacks them: RGBA, top row first, as base64.
  driver.pixels = ({ x, y, width, height }) => {
    driver.draw();
    const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    copy.fillStyle = getComputedStyle(document.body).backgroundColor;
    copy.fillRect(0, 0, width, height);
    for (const canvas of document.querySelectorAll("canvas#window ~ canvas[aria-hidden]")) {
      const { a, d, e, f } = new DOMMatrix(canvas.style.transform);
      const place = [e, f, a * canvas.width, d * canvas.height];
      const [left, top, ...size] = place.map((css) => Math.round(css * devicePixelRatio));
      copy.imageSmoothingEnabled = canvas.style.imageRendering !== "pixelated";
      copy.drawImage(canvas, left - x, top - y, ...size);
    }
    copy.drawImage(document.querySelector("canvas"), -x, -y);
    return new Uint8Array(copy.getImageData(0, 0, width, height).data.buffer).toBase64();
  };
}

// In its place: the page keeps its own time, and what waits for frames waits for real ones.
export function keepRealClock() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const settle = () => nextFrame().then(nextFrame).then(nextFrame);
  window.driver = { settle, draw: settle, wait: () => {} };
}
