// Pip the fox, in dungarees and in the bee costume: one figure, posed by numbers.

import type { Canvas, Point } from "../lib/canvas.ts";
import { TURN, times } from "../lib/numbers.ts";
import { Brush } from "./brush.ts";
import { BLUE, CLAY, CREAM, FUR, GOLD, INK, PINK, PLUM, RED, STEEL, WHITE } from "./palette.ts";

interface Pose {
  /** From their places at rest; the far one first. */
  feet: [Point, Point];
  hands: [Point, Point];
  bob?: number;
  tail?: number;
  face?: "blink" | "ouch" | "joy";
}

function drawHead(brush: Brush, y: number, bee: boolean, face: Pose["face"]): void {
  for (const x of [17, 29]) {
    if (bee) {
      brush.line([x + 2, y - 8], [x + 1, y - 14], 2, INK).ball(x + 1, y - 14, 2, 2, GOLD);
    } else {
      // biome-ignore format: a shape a line
      brush
        .polygon([[x - 6, y - 4], [x - 3, y - 19], [x + 7, y - 7]], (_, row) => (row < y - 14 ? FUR[0] : FUR[2]))
        .polygon([[x - 3, y - 6], [x - 2, y - 14], [x + 3, y - 7]], PINK[1]);
    }
  }
  if (bee) brush.ball(23, y, 13.5, 11.5, GOLD).ball(26, y + 1, 9.5, 8.5, FUR);
  else brush.ball(24, y, 12.5, 10.5, FUR);
  brush.dye(FUR, CREAM, (px, py) => py > y + 2.5 + Math.abs(px - 28) / 7 && py < y + 12);
  brush.ellipse(33, y + 4.5, 6.5, 3.5, CREAM[2]).ellipse(38.5, y + 2.5, 2.3, 2, INK);
  for (const x of [24.5, 32]) {
    if (face === "ouch") brush.crossedEye(x, y - 2, 2);
    else if (face)
      brush.path(
        [
          [x - 2, y - 1],
          [x, y - 3],
          [x + 2, y - 1],
        ],
        1.7,
        INK,
      );
    else brush.ellipse(x, y - 2, 2.1, 3.4, INK).rect(x - 1, y - 4, 2, 2, WHITE);
  }
  if (face === "joy" || face === "ouch") brush.ellipse(31, y + 6.5, 2.6, 2.2, RED[0]);
  else
    brush.path(
      [
        [28, y + 5],
        [30, y + 6.5],
        [33, y + 6.5],
      ],
      1.1,
      FUR[0],
    );
}

function figure(bee: boolean, { feet, hands, bob = 0, tail = 0, face }: Pose): Canvas {
  const brush = new Brush(44, 54);
  const y = 38 + bob;
  const cloth = bee ? PLUM : BLUE;
  const leg = (x: number, [dx, dy]: Point) =>
    brush.limb([x, y + 4], [x + dx, 48 + dy], 4, cloth).ball(x + dx + 1.5, 49.5 + dy, 4, 2.3, CLAY);
  const arm = (x: number, [dx, dy]: Point) =>
    brush.limb([x, y - 3], [x + dx, y + 2 + dy], 3, FUR).ball(x + dx, y + 2 + dy, 2, 2, CREAM);

  brush.limb([17, y + 3], [10, y + tail / 2], 6, FUR).ball(8, y - 3 + tail, 5.5, 7, FUR);
  brush.dye(FUR, CREAM, (px, py) => py + px / 2 < y - 1 + tail);
  if (bee) brush.ball(9, y - 11 + tail * 1.5, 7, 4.5, CREAM, STEEL[1]);
  arm(27, hands[0]);
  leg(25, feet[0]);
  leg(19, feet[1]);
  brush.ball(22, y, 8, 8, bee ? GOLD : BLUE);
  if (bee) brush.dye(GOLD, [INK, INK, PLUM[0], PLUM[1]], (_, py) => (py - y + 12) % 6 < 3);
  else brush.rect(25, y - 2, 2, 2, GOLD[2]).rect(22, y + 2, 5, 1, BLUE[0]);
  drawHead(brush, y - 17, bee, face);
  arm(18, hands[1]);
  return brush.inked();
}

function running(frame: number): Pose {
  const [swing, lift] = [Math.cos((frame * TURN) / 6), Math.sin((frame * TURN) / 6)];
  return {
    feet: [
      [7 * swing - 1, Math.min(0, 5 * lift)],
      [-7 * swing + 2, Math.min(0, -5 * lift)],
    ],
    hands: [
      [-5 * swing, -2],
      [6 * swing, -1],
    ],
    bob: frame % 3 === 0 ? 0 : -1,
    tail: 2 * lift,
  };
}

// biome-ignore format: a pose a line
const POSES: Record<string, Pose[]> = {
  stand: [{ feet: [[1, 0], [-1, 0]], hands: [[3, 1], [-2, 1]] }, { feet: [[1, 0], [-1, 0]], hands: [[3, 1], [-2, 1]], face: "blink" }],
  run: times(6, running),
  jump: [{ feet: [[6, -5], [-4, 0]], hands: [[10, -7], [-5, 1]], bob: -1, tail: 4 }],
  fall: [{ feet: [[5, -1], [-4, -3]], hands: [[10, -5], [-8, -7]], tail: -3 }],
  swim: [{ feet: [[-6, -1], [-9, -4]], hands: [[11, -4], [9, -2]], tail: 2 }, { feet: [[-9, -4], [-5, 0]], hands: [[6, 1], [-5, 0]], tail: -2 }],
  hurt: [{ feet: [[8, -4], [4, -1]], hands: [[11, -6], [-9, -8]], tail: -3, face: "ouch" }],
  cheer: [{ feet: [[3, 0], [-3, 0]], hands: [[12, -11], [-9, -13]], face: "joy" }],
};

export const heroSprites = Object.fromEntries(
  ["pip", "bee"].flatMap((costume) =>
    Object.entries(POSES).map(([name, poses]) => [
      `${costume}.${name}`,
      poses.map((pose) => figure(costume === "bee", pose)),
    ]),
  ),
);
