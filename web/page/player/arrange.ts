// Picks the light player's shape, which player.css draws, and the size of the screen in it.
//
//   bare          stacked        beside                      strip
//   +--------+    +--------+     +-----+--------+-----+      +-------------------+
//   | screen |    | tools  |     |tools|        |tools|      |      screen       |
//   +--------+    | screen |     |cross| screen | B A |      | cross  tools  B A |
//                 | pad    |     +-----+--------+-----+      +-------------------+
//                 +--------+

export type Shape = "bare" | "stacked" | "beside" | "strip";

export interface Size {
  width: number;
  height: number;
}

export interface Room extends Size {
  pixelRatio: number;
  touch: boolean;
  embedded: boolean;
}

// What each shape needs around the screen, in CSS pixels.
const TOOLS_HEIGHT = 48;
const NEWS_HEIGHT = 48;
const PAD_HEIGHT = 184;
const SIDE_WIDTH = 148;
const SIDE_HEIGHT = 272;
const STRIP_HEIGHT = 96;
/** The strip's small pad is worth it only for a screen that is this much wider. */
const STRIP_GAIN = 1.25;
/** On a touch screen, a whole scale is used if it keeps this share of the width. */
const WHOLE_SCALE_SHARE = 0.8;

export function arrange(room: Room, screen: Size): { shape: Shape; devicePixelScale: number } {
  const fit = (width: number, height: number) =>
    Math.max(
      0,
      Math.min((room.width - width) / screen.width, (room.height - height) / screen.height),
    );
  const scales: Record<Shape, number> = {
    bare: fit(0, 0),
    stacked: fit(0, TOOLS_HEIGHT + NEWS_HEIGHT + (room.touch ? PAD_HEIGHT : 0)),
    beside: room.height >= SIDE_HEIGHT ? fit(2 * SIDE_WIDTH, 0) : 0,
    strip: fit(0, STRIP_HEIGHT),
  };
  let shape: Shape = room.embedded ? "bare" : "stacked";
  if (room.touch) {
    shape = scales.beside > scales.stacked ? "beside" : "stacked";
    if (scales.strip > STRIP_GAIN * scales[shape]) shape = "strip";
  }
  const fitted = scales[shape] * room.pixelRatio;
  // The browser rounds the room down to CSS pixels, which must not cost a whole step.
  const whole = Math.floor(fitted + 0.004);
  const useWhole = whole >= 1 && (!room.touch || whole >= WHOLE_SCALE_SHARE * fitted);
  return { shape, devicePixelScale: useWhole ? whole : fitted };
}
