// The figures that turn. Each is drawn upright at four times its size, then turned, shrunk and outlined.
import { Canvas, type Ink, type Point, tone } from "../lib/canvas.ts";
import { count, GOLD, GRASS, INK, RED, SEA, STEEL, SUIT, WHITE } from "./palette.ts";

const ZOOM = 4;

/** Draws in final pixels, measured from the centre. */
class Figure {
  private readonly large: Canvas;

  constructor(private readonly size: number) {
    this.large = new Canvas(size * ZOOM, size * ZOOM);
  }

  private at = ([x, y]: Point): Point => [(x + this.size / 2) * ZOOM, (y + this.size / 2) * ZOOM];

  oval(x: number, y: number, radiusX: number, radiusY: number, ink: Ink): this {
    this.large.ellipse(...this.at([x, y]), radiusX * ZOOM, radiusY * ZOOM, ink);
    return this;
  }

  /** An outlined oval with a shadow beneath. */
  ball(x: number, y: number, radiusX: number, radiusY: number, shadow: number, lit: number): this {
    this.oval(x, y, radiusX + 0.9, radiusY + 0.9, INK).oval(x, y, radiusX, radiusY, shadow);
    return this.oval(x + 0.4, y - 1, radiusX - 1, radiusY - 1.2, lit);
  }

  limb(from: Point, to: Point, width: number, ink: number): this {
    this.large.line(this.at(from), this.at(to), width * ZOOM, ink);
    return this;
  }

  shape(points: Point[], ink: number): this {
    this.large.polygon(points.map(this.at), ink);
    return this;
  }

  /** Clockwise. Each pixel takes the commonest index of nine samples. */
  turned(turns: number): Canvas {
    const [cos, sin] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
    const picture = new Canvas(this.size, this.size).fill((x, y) => {
      const samples = [4, 0, 1, 2, 3, 5, 6, 7, 8].map((i) => {
        const u = x + ((i % 3) + 0.5) / 3 - this.size / 2;
        const v = y + (Math.floor(i / 3) + 0.5) / 3 - this.size / 2;
        return this.large.at(...this.at([u * cos + v * sin, v * cos - u * sin]));
      });
      const votes = samples.map((index) => samples.filter((other) => other === index).length);
      return samples[votes.indexOf(Math.max(...votes))];
    });
    // Trim the drawn outline, which is uneven once turned, and put a clean one in its place.
    const rough = picture.enlarged(1);
    const exposed = (x: number, y: number) =>
      !(rough.at(x - 1, y) && rough.at(x + 1, y) && rough.at(x, y - 1) && rough.at(x, y + 1));
    return picture
      .fill((x, y) => (rough.at(x, y) === INK && exposed(x, y) ? 0 : undefined))
      .outline(INK);
  }
}

function nova(near: Point, far: Point, hand: Point, bob: number): Figure {
  const [dark, grey, white] = [tone(SUIT, 0), tone(SUIT, 1), tone(SUIT, 2)];
  const figure = new Figure(56);
  const leg = ([x, y]: Point, suit: number, boot: number) =>
    figure.limb([0, 9], [x, y - 1], 5, suit).ball(x + 1, y, 4, 2.8, tone(RED, 1), boot);
  figure
    .limb([-6, 9], [-12, 10 + bob], 3.4, tone(GOLD, 1))
    .limb([-12, 10 + bob], [-14, 5], 3.4, tone(GOLD, 2));
  leg(far, dark, tone(RED, 1));
  figure.ball(-7.5, 3 + bob, 4, 5.5, tone(STEEL, 2), tone(STEEL, 3));
  leg(near, grey, tone(RED, 2));
  figure.ball(0, 6 + bob, 7, 7, grey, white).oval(3.5, 7 + bob, 1.8, 1.8, tone(SEA, 3));
  const head = -8 + bob;
  for (const side of [-1, 1]) {
    figure.shape(
      [
        [side * 11.5, head - 3],
        [side * 10.5, head - 16],
        [side * 2, head - 9],
      ],
      white,
    );
    figure.shape(
      [
        [side * 9.5, head - 6],
        [side * 9.2, head - 13],
        [side * 5, head - 9],
      ],
      tone(RED, 3),
    );
  }
  figure.limb([-6, 2.5 + bob], [6, 2.5 + bob], 4, tone(RED, 2));
  figure
    .ball(0, head, 12.5, 10.5, grey, white)
    .ball(2.5, head + 0.5, 8.6, 7, tone(GOLD, 1), tone(GOLD, 2));
  figure.oval(4, head + 4, 4.4, 2.6, tone(GOLD, 4)).oval(4, head + 2.4, 1.3, 1, tone(RED, 1));
  for (const x of [0, 7.5])
    figure.oval(x, head - 0.6, 1.6, 2.5, INK).oval(x + 0.4, head - 1.7, 0.7, 0.8, WHITE);
  figure.oval(-9.5, head + 1, 2, 3, tone(SEA, 2));
  return figure
    .limb([-2, 5 + bob], hand, 4, dark)
    .ball(...hand, 2.6, 2.6, tone(RED, 1), tone(RED, 2));
}

function crawler(step: number): Figure {
  const figure = new Figure(44);
  for (const [i, x] of [-9, -1, 7].entries()) {
    figure.limb([x, 5], [x + (i % 2 === step ? 3 : -3), 11.5], 3.4, tone(GOLD, 2));
  }
  figure
    .ball(-2, -1, 13, 9.5 - step / 2, tone(RED, 1), tone(RED, 2))
    .oval(-3, -6, 6, 1.8, tone(RED, 3));
  figure.oval(-9, -1, 2.2, 2.2, tone(RED, 0)).oval(-2, 2, 2.4, 2.4, tone(RED, 0));
  figure.ball(9, 1, 6.5, 6.5, tone(GRASS, 2), tone(GRASS, 3));
  return figure
    .oval(10.5, 0, 3.6, 3.8, WHITE)
    .oval(11.8, 0.4, 1.8, 2.2, INK)
    .limb([7, -4.5], [14, -2.5], 1.6, INK);
}

/** Half a turn of each pose, in sixteen steps: rotated.lua flips them for the rest. */
const halfTurns = (poses: Figure[]) =>
  poses.flatMap((pose) => count(16).map((step) => pose.turned(step / 32)));

export const turningSprites = {
  nova: halfTurns([
    nova([-3, 17], [4, 17], [-2, 10], 0),
    nova([7, 16], [-8, 15], [-7, 8], 0),
    nova([0, 17], [-3, 14], [0, 9], -1),
    nova([-8, 15], [7, 16], [6, 7], 0),
    nova([6, 14], [-6, 17], [9, 4], -1),
  ]),
  crawler: halfTurns([crawler(0), crawler(1)]),
};

const arrow = new Figure(28)
  .shape(
    [
      [0, -12],
      [10, 2],
      [4, 1],
      [4, 9],
      [-4, 9],
      [-4, 1],
      [-10, 2],
    ],
    tone(GOLD, 2),
  )
  .shape(
    [
      [0, -10],
      [6, -1],
      [-6, -1],
    ],
    tone(GOLD, 4),
  );
export const pointer = count(16).map((step) => arrow.turned(step / 16));
