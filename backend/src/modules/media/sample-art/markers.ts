import {
  beam,
  buttons,
  code,
  door,
  dot,
  emblem,
  feet,
  glass,
  rect,
  screen,
  sparks,
  towerLight,
  vents,
  warning,
  type Machine,
} from './parts';
import { box, hose, onFront, PAINT, post, repeat, rod, type Point } from './solids';

const { white, steel, grey, dark, black, red } = PAINT;

/** A lens, its beam and the scanning head above, with the laser's housing behind. */
function markingHead(focus: Point, distance: number, housing: number, colour?: string): string {
  const [x, y, z] = [focus[0], focus[1], focus[2] + distance];
  return [
    box([x - 62, y + 60, z + 42], [124, housing, 135], white, {
      side: rect(0, 100, housing, 14, red) + vents(housing - 150, 24, 110, 3),
    }),
    beam(focus, distance, 30, colour),
    post([x, y, z], 16, 46, steel),
    post([x, y, z + 16], 34, 52, black),
    box([x - 70, y - 70, z + 48], [140, 140, 135], red, {
      front: emblem(35, 32, 70),
      side: warning(42, 40, 56),
    }),
    sparks(focus, 90, 16),
  ].join('');
}

function nameplate([x, y, z]: Point): string {
  const lines = repeat(4, (row) => rect(130, 28 + row * 28, 110 - (row % 3) * 24, 11, black));
  return box([x - 150, y - 60, z - 8], [270, 160, 8], white, { top: code(18, 28, 96, black) + lines });
}

export function fiberMarker(): Machine {
  const focus: Point = [400, 230, 808];
  const holes = repeat(13 * 8, (index) =>
    dot(50 + (index % 13) * 50, 50 + Math.floor(index / 13) * 50, 5, '#0006'),
  );
  const drawing = [
    feet([0, 0, 0], 1150, 700),
    box([10, 10, 70], [1130, 680, 50], black),
    box([0, 0, 120], [1150, 700, 620], white, {
      front:
        rect(0, 0, 1150, 110, dark) +
        rect(0, 110, 1150, 14, red) +
        buttons(950, 56) +
        emblem(40, 25, 60) +
        door(30, 155, 370, 430) +
        door(415, 155, 370, 430) +
        vents(840, 400, 260, 8),
      side: rect(0, 0, 700, 110, black) + rect(0, 110, 700, 14, '#b92c15') + vents(170, 330, 360, 10),
    }),
    box([-15, -15, 740], [1180, 730, 35], dark),
    box([50, 40, 775], [700, 450, 25], steel, { top: holes }),
    box([180, 520, 775], [190, 170, 25], black),
    box([215, 550, 800], [120, 110, 640], steel, {
      front: rect(45, 20, 30, 600, black) + rect(56, 20, 8, 600, steel),
    }),
    post([275, 605, 1440], 35, 14, steel),
    post([275, 605, 1475], 16, 70, black),
    box([200, 530, 1080], [200, 150, 170], dark),
    hose(
      [
        [400, 760, 1170],
        [420, 1000, 1170],
        [560, 800, 900],
        [560, 690, 775],
      ],
      20,
      '#ffc928',
    ),
    nameplate(focus),
    markingHead(focus, 270, 470),
    post([940, 450, 775], 14, 90, black),
    post([940, 450, 789], 220, 18, steel),
    box([730, 400, 930], [430, 26, 272], black, { front: screen(0, 0, 430) }),
    box([790, 70, 775], [330, 130, 14], black, {
      top: repeat(52, (key) => rect(10 + (key % 13) * 24, 12 + Math.floor(key / 13) * 27, 20, 22, grey, 3)),
    }),
  ];
  return { size: [1160, 720, 1480], focus, closeUp: 950, drawing: drawing.join('') };
}

export function uvMarker(): Machine {
  const focus: Point = [380, 230, 900];
  const drawing = [
    feet([0, 0, 0], 1200, 800),
    box([0, 0, 70], [1200, 800, 760], dark, {
      front:
        door(30, 60, 555, 660) + door(615, 60, 555, 660) + vents(90, 540, 380, 6) + vents(675, 540, 380, 6),
      side: vents(180, 420, 440, 12),
    }),
    onFront([0, 0, 1620], rect(0, 0, 850, 790, '#191430')),
    box([150, 60, 830], [480, 330, 60], grey),
    nameplate(focus),
    box([250, 430, 830], [110, 100, 620], grey),
    markingHead(focus, 260, 330, '#a77bff'),
    onFront([0, 0, 1620], glass(50, 130, 780, 640, '#7a4dff38') + rect(300, 735, 280, 18, steel, 9)),
    box([0, 0, 830], [60, 20, 680], white),
    box([820, 0, 830], [380, 800, 680], white, {
      front: screen(30, 50, 320) + buttons(130, 340) + warning(150, 470, 80),
      side: door(90, 50, 620, 560),
    }),
    box([0, 0, 1510], [1200, 800, 170], white, {
      front: emblem(50, 40, 80) + rect(0, 156, 1200, 14, red),
      side: rect(0, 156, 800, 14, '#b92c15'),
    }),
    towerLight([1090, 660, 1680]),
  ];
  return { size: [1200, 800, 1830], focus, closeUp: 1150, drawing: drawing.join('') };
}

export function inlineCoder(): Machine {
  const focus: Point = [1000, 170, 930];
  const carton = (index: number): string =>
    box([110 + index * 390, 70, 790], [230, 200, 140], '#d8b283', {
      front: rect(0, 90, 230, 22, red),
      top:
        index < 2
          ? ''
          : code(25, 55, 90, '#3a2512') + repeat(3, (row) => rect(130, 62 + row * 30, 75, 13, '#3a2512')),
    });
  const legs = (x: number): string =>
    feet([x - 30, -20, 0], 110, 380) +
    box([x, 280, 70], [50, 50, 620], steel) +
    box([x, 60, 260], [50, 220, 40], steel) +
    box([x, 10, 70], [50, 50, 620], steel);
  const drawing = [
    box([830, 480, 0], [520, 420, 60], dark),
    box([880, 560, 60], [400, 300, 480], white, {
      front: rect(0, 50, 400, 14, red) + emblem(30, 100, 70) + vents(60, 290, 280, 7),
      side: vents(50, 250, 200, 8),
    }),
    box([860, 520, 540], [80, 80, 1000], steel, { front: rect(34, 0, 12, 1000, grey) }),
    rod([940, 560, 1400], 420, 16, steel),
    box([1290, 520, 1280], [370, 36, 235], dark, { front: screen(0, 0, 370) }),
    legs(200),
    legs(1800),
    box([0, 0, 680], [2100, 340, 100], steel, { front: rect(0, 42, 2100, 14, grey) + buttons(1500, 50) }),
    box([0, 25, 780], [2100, 290, 10], '#27564d'),
    rod([0, 330, 850], 2100, 10, steel),
    repeat(5, carton),
    repeat(4, (index) => post([150 + index * 600, 10, 780], 70, 8, grey)),
    rod([0, 10, 850], 2100, 10, steel),
    markingHead(focus, 230, 480),
  ];
  return { size: [2100, 600, 1500], focus, closeUp: 1150, drawing: drawing.join('') };
}
