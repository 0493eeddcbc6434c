// The six levels and the two posters.
import { HEIGHT, Layout, polar } from "./layout.ts";

const { stand, crawler, rocket } = HEIGHT;

function hop(): Layout {
  const level = new Layout(1568, 800);
  const home = level.planet([270, 420], 96, "earth");
  const ice = level.planet(home.next(-15, 64), 64, "ice");
  const dune = level.planet(ice.next(35, 80), 80, "sand");
  const plum = level.planet(dune.next(-35, 56), 56, "plum");
  const port = level.planet(plum.next(10, 88), 88, "earth");
  level.put("start", home(-90, stand));
  level.put("star", home(120, 28));
  level.put("star", dune(90, 84));
  level.put("star", plum(-90, 84));
  level.put("beacon", ice(-90, stand));
  level.put("beacon", plum(90, stand));
  level.put("rocket", port(-90, rocket));
  level.row("gem", home, 15, 90, 5);
  level.row("gem", home, 150, 225, 5);
  level.row("gem", ice, -55, -5, 3);
  level.row("gem", dune, 50, 130, 4);
  level.row("gem", port, 20, 140, 6);
  level.trail(home, -15);
  level.trail(ice, 35);
  level.trail(dune, -35);
  level.trail(plum, 10);
  dune.circle("crawler", crawler, -0.6);
  port.circle("crawler", crawler, 0.8);
  level.sign(
    home(-90, 0),
    "Hold an arrow, and Nova runs all the way round.",
    "A (Space or Z) jumps. Hold it to go higher.",
  );
  level.sign(
    home(90, 30),
    "Upside down, left is still left and right is still right.",
    "On a planet's side, up and down work too.",
  );
  level.sign(
    ice(0, -90),
    "Where two zones meet, their pulls add up and nearly cancel.",
    "Jump through the gold to cross over.",
  );
  level.sign(
    dune(0, -80),
    "Land on a crawler to squash it.",
    "Stars fill your hearts. Beacons keep your place.",
  );
  return level;
}

function flip(): Layout {
  const level = new Layout(2560, 544);
  const floor = level.surface([0, 368], 0);
  const ceiling = (x: number, height: number) => floor(x, 192 - height);
  level.box("straight", 96, 176, 1440, 192, 90);
  level.box("straight", 1536, 176, 672, 192, 270);
  level.box("straight", 2208, 176, 256, 192, 90);
  level.box("override", 416, 176, 288, 192, 270);
  level.box("override", 896, 176, 640, 96, 270);
  level.box("override", 1760, 176, 192, 192, 90);
  for (const [left, right] of [
    [32, 448],
    [672, 1568],
    [1696, 2016],
    [2176, 2528],
  ] as const) {
    level.box("solid", left, 368, right - left, 64);
  }
  for (const [left, right] of [
    [32, 1792],
    [1920, 2528],
  ] as const)
    level.box("solid", left, 112, right - left, 64);
  for (const left of [32, 2464]) level.box("solid", left, 176, 64, 192);
  level.put("start", floor(190, stand));
  level.put("star", ceiling(560, 84));
  level.put("star", ceiling(1120, 28));
  level.put("star", floor(1856, 40));
  level.put("beacon", floor(840, stand));
  level.put("beacon", ceiling(1620, stand));
  level.put("rocket", floor(2390, rocket));
  level.row("gem", floor, 270, 370, 3);
  level.row("gem", ceiling, 500, 660, 4);
  level.row("gem", ceiling, 990, 1070, 3);
  level.row("gem", floor, 1300, 1460, 4);
  level.row("gem", ceiling, 2040, 2160, 4);
  level.row("mine", floor, 1040, 1184, 5);
  level.row("mine", ceiling, 1330, 1438, 4);
  level.patrol("crawler", ceiling(2190, crawler), ceiling(2060, crawler), 0.7);
  level.sign(
    floor(300, 60),
    "Green pulls down here, and pink overrules it.",
    "Run right in. The arrows show which way you will fall.",
  );
  level.sign(
    ceiling(570, 60),
    "On the ceiling nothing changes:",
    "right is right, left is left, and A jumps off it.",
  );
  level.sign(floor(930, 90), "Jump into the pink to fall up.", "Jump again to come back down.");
  level.sign(ceiling(1680, 60), "Here green pulls up,", "so pink is the way down.");
  return level;
}

function moons(): Layout {
  const level = new Layout(1184, 1440);
  const base = level.planet([420, 1190], 72, "rock");
  const dune = level.planet(base.next(-35, 88), 88, "sand");
  const pebble = level.planet(dune.next(-125, 44), 44, "ice");
  const west = level.planet(pebble.next(-150, 80), 80, "plum");
  const east = level.planet(pebble.next(-35, 96), 96, "lava");
  const high = level.planet(west.next(-70, 56), 56, "rock");
  const port = level.planet(high.next(-35, 64), 64, "earth");
  level.put("start", base(-110, stand));
  level.put("star", dune(20, 80));
  level.put("star", east(-20, 30));
  level.put("star", west(180, 84));
  level.put("beacon", pebble(110, stand));
  level.put("beacon", high(180, stand));
  level.put("rocket", port(-90, rocket));
  dune.circle("crawler", crawler, 0.8, 2);
  west.circle("mine", 18, -0.9, 2);
  for (const angle of [-75, 40]) level.put("mine", east(angle, HEIGHT.mine));
  port.circle("crawler", crawler, -1);
  level.row("gem", base, 30, 190, 6);
  level.row("gem", east, 70, 115, 3);
  level.row("gem", east, -170, -110, 4);
  level.row("gem", high, 10, 70, 3);
  level.trail(base, -35);
  level.trail(dune, -125);
  level.trail(pebble, -150);
  level.trail(pebble, -35);
  level.trail(west, -70);
  level.trail(high, -35);
  level.sign(
    base(0, -72),
    "The gold arrow at the screen's edge points to the nearest star.",
    "Jump over the spiked mines.",
  );
  return level;
}

function drum(): Layout {
  const level = new Layout(1280, 896);
  const floor = level.surface([640, 736], 0);
  const right = level.surface([1120, 448], -90);
  const ceiling = level.surface([640, 160], 180);
  const left = level.surface([160, 448], 90);
  level.box("straight", 160, 608, 960, 128, 90);
  level.box("straight", 992, 160, 128, 576, 0);
  level.box("straight", 160, 160, 960, 128, 270);
  level.box("straight", 160, 160, 128, 576, 180);
  for (const [x, y, rotation] of [
    [1072, 688, -45],
    [1072, 208, -135],
    [208, 208, 135],
    [208, 688, 45],
  ] as const) {
    level.put("solid", polar([x, y], rotation + 90, 34), {
      box: { width: 160, height: 68, rotation },
    });
  }
  for (const top of [96, 736]) level.box("solid", 96, top, 1088, 64);
  for (const side of [96, 1120]) level.box("solid", side, 160, 64, 576);
  const core = level.planet([640, 448], 112, "lava");
  level.put("start", floor(-210, stand));
  level.put("star", right(0, 88));
  level.put("star", core(180, 30));
  level.put("star", left(40, 30));
  level.put("beacon", ceiling(-310, stand));
  level.put("rocket", floor(-300, rocket));
  level.row("gem", floor, 120, 330, 5);
  level.row("gem", right, -160, -80, 3);
  level.row("gem", right, 80, 160, 3);
  level.row("gem", ceiling, 260, 340, 3);
  level.row("gem", core, -50, 50, 5);
  level.trail(floor, 0);
  level.trail(ceiling, 0);
  level.row("mine", right, 0, 0, 1);
  level.row("mine", ceiling, 190, 190, 1);
  level.row("mine", left, -60, -60, 1);
  level.row("mine", left, 135, 135, 1);
  level.patrol("crawler", ceiling(-230, crawler), ceiling(-60, crawler), 1);
  core.circle("crawler", crawler, 1, 3);
  level.sign(
    floor(330, 60),
    "Down plus right makes a slope feel flat.",
    "Keep holding the arrow, and run up the wall.",
  );
  level.sign(
    right(0, 40),
    "On a wall, up and down run along it.",
    "A always jumps away from the ground.",
  );
  return level;
}

function wreck(): Layout {
  const level = new Layout(1856, 1056);
  const dock = level.deck([270, 800], 256, 0);
  const ramp = level.deck([570, 745], 224, -20);
  const moon = level.planet(ramp(60, 222), 56, "rock");
  const roof = level.deck(moon(-60, 172), 288, 210);
  const dune = level.planet([880, 528], 56, "sand");
  const wall = level.deck(dune(0, 172), 288, -90);
  const ice = level.planet(wall(-280, 40), 48, "ice");
  const low = level.deck([1312, 880], 224, 0);
  const port = level.deck([1600, 848], 224, 0);
  level.put("start", dock(-70, stand));
  level.put("star", roof(90, 30));
  level.put("star", wall(100, 30));
  level.put("star", low(20, 92));
  level.put("beacon", moon(180, stand));
  level.put("beacon", dune(-90, stand));
  level.put("beacon", ice(150, stand));
  level.put("rocket", port(50, rocket));
  level.row("gem", dock, 0, 100, 3);
  level.row("gem", ramp, -80, 0, 3);
  level.row("gem", roof, -110, -50, 3);
  level.row("gem", wall, -120, -50, 3);
  level.row("gem", port, -80, -20, 3);
  level.trail(ramp, 60);
  level.trail(moon, -60);
  level.trail(dune, 0);
  level.trail(dune, -145);
  level.trail(ice, -80);
  level.trail(ice, -15);
  level.sign(
    roof(-130, 40),
    "Take a run, and jump off the end.",
    "The next planet will catch you.",
  );
  level.row("mine", wall, 45, 45, 1);
  level.patrol("crawler", roof(30, crawler), roof(130, crawler), 0.7);
  level.patrol("crawler", low(-20, crawler), low(100, crawler), 0.9);
  level.sign(
    dock(0, 40),
    "Each girder has a down of its own.",
    "Fall off, and you go back to the last beacon.",
  );
  return level;
}

function maw(): Layout {
  const level = new Layout(1184, 1152);
  const centre = [592, 576] as const;
  const planet = (degrees: number, radius: number, look: string) =>
    level.planet(polar(centre, degrees, 284), radius, look);
  level.put("round", centre, { radius: 150 });
  level.put("hole", centre);
  const port = planet(-90, 72, "earth");
  const dune = planet(-30, 80, "sand");
  const lava = planet(30, 72, "lava");
  const ice = planet(90, 76, "ice");
  const plum = planet(150, 76, "plum");
  const rock = planet(210, 76, "rock");
  level.put("start", port(-135, stand));
  level.put("rocket", port(-90, rocket));
  level.put("star", lava(210, 70));
  level.put("star", ice(90, 88));
  level.put("star", rock(30, 70));
  level.put("beacon", ice(-90, stand));
  dune.circle("crawler", crawler, -1.2, 3);
  lava.circle("mine", 18, 1.1, 2);
  ice.circle("mine", 84, -1.4, 2);
  plum.circle("crawler", crawler, 1.4, 2);
  rock.circle("mine", 18, -1.2, 2);
  for (const [i, ground] of [port, dune, lava, ice, plum, rock].entries()) {
    level.trail(ground, 30 + 60 * i);
    if (i > 0) level.row("gem", ground, 60 * i - 120, 60 * i - 60, 3);
  }
  level.sign(
    port(0, -72),
    "Two of the last stars are close to the black hole.",
    "Tap A for a small hop, or it will have you.",
  );
  return level;
}

function poster(x: number, y: number, radius: number, look: string): Layout {
  const level = new Layout(640, 480);
  level.put("start", level.planet([x, y], radius, look)(-90, stand));
  return level;
}

export const LEVELS = {
  hop: hop(),
  flip: flip(),
  moons: moons(),
  drum: drum(),
  wreck: wreck(),
  maw: maw(),
  title: poster(480, 288, 80, "earth"),
  ending: poster(448, 224, 116, "sun"),
};
