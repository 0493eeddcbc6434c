// The levels, a screen of 20 columns at a time. A screen's last row is the last but one of the map.
//
//   # earth   X crate   = plank   ~ water   ^ thorns   G gate   : bud   T tree (others plant themselves)
//   o cherry  O cherry under water   + heart   * seed
//   P start   c lantern   E basket   ? sign   m spring   h honey   L--- and V| lifts and their paths
//   w worm    a apple     s snail    g guard  k guard who keeps a gate   B King Grub   $ prize

export interface Screen {
  rows: string[];
  sign?: [first: string, second: string];
}

const screen = (picture: string, ...sign: [] | [string, string]): Screen => ({
  rows: picture.trim().split(/\s+/),
  sign: sign.length ? sign : undefined,
});

const FINISH = screen(`
  .....o.o............
  ....o...o...........
  ..............E.....
  ####################
  ####################`);

export const LEVELS: Record<string, Screen[]> = {
  porch: [
    screen(`
      ...s..X..P..X.a...w.
      ####################
      ####################`),
  ],
  meadow: [
    screen(
      `
      ..............ooo...
      ....................
      .........o....###...
      ...P.?..o.o.#####...
      ####################
      ####################`,
      "Run with the arrows, and jump with A (Space or Z).",
      "Hold A to jump higher and hang at the top.",
    ),
    screen(
      `
      .........ooo........
      ....................
      .?..X......w....X...
      ####################
      ####################`,
      "Land on a worm to stun it for a while.",
      "When it shakes, it is about to wake!",
    ),
    screen(
      `
      ......oo.....ooo....
      ....................
      c.?.................
      ######..#####...####
      ######..#####...####`,
      "A lantern keeps your place. Jump boldly: it still counts",
      "just after you leave an edge, or just before you land.",
    ),
    screen(
      `
      ...........ooo......
      ....................
      ...o............####
      ...o...oo.=====.####
      ..X.X...........####
      ......====......####
      .?..........w...####
      ####################
      ####################`,
      "Jump up through planks, and press Down to drop through.",
      "Clip a corner with your head and you slip round it.",
    ),
    screen(
      `
      ............o.o.o...
      ....................
      .c?....a............
      #########..w..w..w.#
      ####################
      ####################`,
      "Stomp the apple, then touch it to carry it. B (X) throws.",
      "A rolling apple knocks out every worm in its way.",
    ),
    screen(
      `
      ....*...............
      ....................
      ...===...o.o.o.o....
      #?..................
      #######:::::::::####
      #######.........####`,
      "Pick up the golden seed,",
      "and the buds grow into a bridge.",
    ),
    FINISH,
  ],
  pond: [
    screen(
      `
      ...........ooo......
      ....................
      ..P.?...s...........
      ###########.w..w..w#
      ####################
      ####################`,
      "Stomp the snail, then touch its shell to kick it.",
      "It rebounds from walls, so be ready to jump!",
    ),
    screen(
      `
      ..........XX........
      ..........XX........
      ..........XX........
      ..........XX........
      ....?.....XX........
      ...###~~~~XX~~~~~###
      ...###~~~~XX~~O~~###
      ######~O~~~~~~~~~###
      ######~~O~~~~O~~O###
      ######~~~O~OO~~~~###`,
      "Dive under the crates. Swim with the arrows, or tap A.",
      "At the surface, A leaps out.",
    ),
    screen(
      `
      .........o..........
      .........o..........
      .........o...ooo....
      .........o..........
      ............#####...
      ............#####...
      ............######..
      ............######..
      .c.?.....m..#######.
      ####################
      ####################`,
      "A spring soaks up your fall and throws you back.",
      "The further you fall, the higher you fly.",
    ),
    screen(
      `
      ............o.o.....
      ..........o.....o...
      ....................
      ....................
      .c?.................
      ####.L--------..####
      ####~~~~~~~~~~~~####`,
      "Ride the lift. Jump while it moves,",
      "and you keep its speed: a longer leap!",
    ),
    screen(`
      .............+......
      ........ooo.........
      ....|...............
      ....|..#######......
      ....|..#######..o...
      ....|..#######...o..
      ....|..#######......
      ....V..#######..s...
      ####################
      ####################`),
    screen(`
      .......o.o.o........
      ....................
      .c..................
      ###.L---------..####
      ###.............####`),
    FINISH,
  ],
  garden: [
    screen(
      `
      ..................G.
      ..................G.
      ..................G.
      ..................G.
      ..................G.
      ..................G.
      .........ooo......G.
      ..P.?.............G.
      ######.......k....G.
      ####################
      ####################`,
      "The gnome keeps the gate. Jump over him, to and fro:",
      "three quick turns make him dizzy. Then stomp him!",
    ),
    screen(
      `
      ............o.o.o...
      ....................
      .c?...a.............
      ########..w..w...g.#
      ####################
      ####################`,
      "Apples roll through light creatures,",
      "but bounce off heavy ones, like a gnome.",
    ),
    screen(
      `
      ........o.o.........
      ............o.o.....
      ....................
      .c?.h...............
      ######..............
      ######........######
      ######........######`,
      "Honey makes you a bee: hold A in the air to glide.",
      "The costume also takes one hit for you.",
    ),
    screen(`
      ........o.o.o.......
      ....................
      ......===..===......
      ..................s.
      ...####.......######
      .c.####^^^^^^^######
      ####################
      ####################`),
    screen(`
      ......*.............
      ....................
      .....===.....o.o....
      ....................
      ...........:::::....
      .................###
      .................###
      .c.m.....w.......###
      ###########......###
      ###########......###`),
    screen(`
      .....+..............
      ....................
      ....===....ooo......
      ....................
      ###.................
      ###.......w....g...#
      ####################
      ####################`),
    FINISH,
  ],
  moonlight: [
    screen(
      `
      .........o.....o....
      ....................
      ..P.?.........w.....
      #######..##..####..#
      #######..##..####..#`,
      "Night has fallen, and King Grub is near.",
      "You know all you need. Good luck, Pip!",
    ),
    screen(`
      ......o.....o.......
      ......o.....o.......
      ....................
      .................###
      .................###
      .c....m.....m....###
      ###..###...###...###
      ###..###...###...###`),
    screen(`
      ..........ooo.......
      ....................
      .c..a...............
      ######..............
      ######..w.s..w..w..#
      ####################
      ####################`),
    screen(`
      ................|...
      ......o.o.o.....|..#
      ................|..#
      .c..............|..#
      ##.L-------.....V..#
      ##.................#`),
    screen(`
      .......o.o..........
      .c.h.......o.o......
      #####...............
      #####...............
      #####............+..
      #####...........####
      #####^^^^^^^^^^^####
      ####################`),
    screen(`
      ..................G.
      ..................G.
      ..................G.
      ..................G.
      ..................G.
      .........ooo......G.
      ..................G.
      .c...a............G.
      ######...w....k...G.
      ####################
      ####################`),
    FINISH,
  ],
  lair: [
    screen(
      `
      ..........$.........
      ....................
      ....................
      ....................
      ....................
      ..a..............a..
      .===............===.
      ....................
      T?.......P.........T
      ####################
      ##########B#########`,
      "Stomp the glowing spot. It moves, so watch it!",
      "An apple in the face will hold him still.",
    ),
  ],
};
