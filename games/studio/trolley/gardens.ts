// The gardens. In a plan, x runs to the right and y down; on the screen they run down-right and
// down-left. A digit is ground of that height, a letter is water (a is 1 high), and a dot is sky.
//
// A thing is "class x y facing", then what it wants if it is a guest, a Name_of_its_own, and "turns"
// if it stands on a turntable. The tests prove that each par is the shortest route.
export interface Garden {
  plan: string;
  things: string;
  properties: Record<string, string | number>;
}

// biome-ignore format: plans
export const GARDENS: Record<string, Garden> = {
  porch: {
    plan: ".333b. 3222b2 322222 322222 .22221 ..211.",
    things: "start 2 2 E, tree 1 0 E, urn 0 1 E, rabbit 3 0 S, bear 0 3 E, frog 5 1 S, fox 2 5 E, bush 4 4 E, cat 5 3 E",
    properties: { hour: "morning" },
  },
  garden1: {
    plan: "333322 333322 332222 222222 22221a .2211.",
    things: "start 3 3 E, urn 2 0 S, rabbit 5 1 S tea, bear 0 4 E tea, tree 0 0 E, bush 1 5 E",
    properties: { title: "The Front Lawn", hour: "morning", tray: 2, par: 11,
      hint: "Point at the teapot and press A, once for each cup. Then pick a guest." },
  },
  garden2: {
    plan: "4444333 4444333 4442223 4422222 3322bb2 3222b22 .22222.",
    things: "start 3 3 S, urn 0 2 E, cakes 5 1 E, frog 2 0 S cake, rabbit 6 4 S tea, bear 1 6 E cake, tree 0 0 E, bush 6 0 E, cat 2 5 E",
    properties: { title: "Elevenses", hour: "morning", tray: 2, par: 19,
      hint: "The trolley hops one step, never two. Plan ahead: short routes score most." },
  },
  garden3: {
    plan: ".5554433 55554433 555e3333 55cc3322 44c33222 44333222 3333222. .33222..",
    things: "start 5 5 S, urn 4 2 N turns, crank 2 6 E, cakes 0 5 S, fox 2 0 S tea, frog 7 4 S tea, bear 0 2 E cake, rabbit 7 0 S cake, tree 1 0 E, bush 4 7 E, lamp 1 7 E",
    properties: { title: "The Turntable", hour: "noon", tray: 2, par: 27,
      hint: "The teapot's spout faces a wall. The crank turns all that stands on brass." },
  },
  garden4: {
    plan: ".5555444. 555e54444 55ee55d44 555d4dd33 444d43333 444c33333 .44c33222 .333322b2 ..33222b.",
    things: "start 4 5 S, ices 4 1 E, urn 0 4 E turns, cakes 6 4 E, crank 4 8 E, rabbit 8 7 S ice turns, bear 0 2 E cake, fox 7 0 S tea, frog 2 8 E ice, tree 0 1 E, bush 8 3 E, cat 2 6 E",
    properties: { title: "The Cascade", hour: "noon", tray: 2, par: 37,
      hint: "Nobody is served from behind. Gold arrows show the sides that are free." },
  },
  garden5: {
    plan: "..7766555. .777665554 7777f44444 777ee44443 666e444333 655d44c333 555d433322 4444433222 .443333222 ..333222..",
    things: "start 5 6 S, urn 7 3 W turns, cakes 1 6 W turns, ices 4 8 E, crank 7 7 E, bear 2 0 S ice, rabbit 0 3 E tea, fox 8 0 S cake, frog 9 6 S cake, frog 2 9 E tea Aunt_Lily, tree 1 1 E, bush 5 4 E, bush 7 9 E, cat 6 1 E, lamp 9 3 E, lamp 0 5 E",
    properties: { title: "Sunset Terraces", hour: "sunset", tray: 3, par: 43,
      hint: "A bigger tray! A turn of the crank may open one short cut and shut another." },
  },
  garden6: {
    plan: ".77776655. 7777766555 777gf44455 77gg444444 66f4455444 66e4455433 55e4444333 55dddd4333 .444443332 ..4333322.",
    things: "start 7 7 S, urn 5 4 W turns, cakes 8 1 S turns, ices 0 5 S turns, crank 3 8 E, fox 2 0 S cake, bear 0 2 E tea, frog 3 6 S ice turns, rabbit 9 5 S ice, bear 6 9 E cake Granny_Honey, rabbit 5 0 S tea Master_Sorrel, tree 1 0 E, tree 0 1 E, cat 7 5 E, lamp 8 0 E, lamp 2 9 E, bush 8 2 E, bush 0 4 E",
    properties: { title: "The Midnight Feast", hour: "night", tray: 3, par: 62,
      hint: "No one turn of the crank opens everything. Load up before you turn it!" },
  },
};
