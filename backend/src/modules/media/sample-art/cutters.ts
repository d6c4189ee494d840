import {
  beam,
  buttons,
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
import { box, hose, onFront, onPlane, PAINT, post, prism, repeat, rod, type Point } from './solids';

const { white, steel, grey, dark, black, red } = PAINT;

function cuttingHead([x, y, z]: Point): string {
  return [
    post([x, y, z + 18], 50, 24, '#d98a4e', 6),
    post([x, y, z + 68], 70, 46, steel, 28),
    post([x, y, z + 138], 60, 52, black),
    box([x - 58, y - 58, z + 195], [116, 116, 190], steel, {
      front: rect(0, 40, 116, 36, red) + dot(34, 130, 14, black) + dot(82, 130, 14, black),
    }),
  ].join('');
}

function flange(x: number, y: number, radius: number, ink: string): string {
  const at = (index: number, of: number, share: number): [number, number] => {
    const angle = (index / of) * 2 * Math.PI;
    return [x + Math.cos(angle) * radius * share, y + Math.sin(angle) * radius * share];
  };
  const teeth = repeat(64, (index) => `${at(index, 64, index % 4 < 2 ? 1 : 0.86).join()} `);
  return `<polygon points="${teeth}" fill="none" stroke="${ink}" stroke-width="7"/>
    ${dot(x, y, radius * 0.26, ink)}${repeat(6, (index) => dot(...at(index, 6, 0.56), radius * 0.09, ink))}`;
}

function controlStand([x, y]: Point): string {
  return [
    box([x, y, 0], [460, 380, 50], black),
    box([x + 40, y + 60, 50], [380, 280, 850], white, {
      front: rect(160, 0, 60, 850, red),
      side: vents(50, 600, 180, 8),
    }),
    box([x - 20, y - 90, 900], [500, 430, 45], dark),
    box([x - 20, y + 150, 945], [500, 110, 460], dark, { front: screen(25, 25, 450) + buttons(190, 380) }),
  ].join('');
}

export function sheetCutter(): Machine {
  const focus: Point = [2010, 620, 730];
  const parts = repeat(13, (index) =>
    flange(2560 - Math.floor(index / 4) * 340, 1160 - (index % 4) * 320, 140, black),
  );
  const panels = repeat(
    4,
    (index) => rect(520 + index * 660, 150, 620, 300, dark, 14) + vents(720 + index * 660, 250, 220, 5),
  );
  const drawing = [
    feet([0, 0, 0], 3600, 1900, 5),
    box([0, 0, 70], [3600, 1900, 600], white, {
      front:
        rect(0, 520, 3600, 80, black) +
        rect(0, 60, 3600, 24, red) +
        panels +
        emblem(150, 190, 210) +
        warning(3280, 220, 150),
      side:
        rect(0, 520, 1900, 80, black) +
        rect(0, 60, 1900, 24, '#b92c15') +
        rect(260, 150, 1380, 300, black, 14),
      top:
        rect(120, 210, 3360, 1480, black) +
        repeat(42, (index) => rect(150 + index * 79, 210, 12, 1480, grey)),
    }),
    box([0, 1720, 670], [3600, 180, 70], dark, {
      top: repeat(90, (index) => rect(index * 40, 0, 14, 180, black)),
    }),
    box([420, 280, 720], [2800, 1360, 10], steel, { top: parts }),
    box([0, 0, 670], [3600, 180, 70], dark, {
      top: repeat(90, (index) => rect(index * 40, 0, 14, 180, black)),
    }),
    box([1330, 1690, 740], [560, 240, 360], white),
    box([1420, 100, 1020], [380, 1800, 300], red, {
      side: rect(0, 70, 1800, 160, black) + repeat(45, (index) => rect(index * 40, 70, 12, 160, dark)),
    }),
    prism(
      1330,
      560,
      [
        [-40, 740],
        [-40, 1180],
        [70, 1350],
        [220, 1350],
        [220, 740],
      ],
      white,
    ),
    onFront([1330, -40, 1180], rect(0, 330, 560, 110, dark) + emblem(195, 70, 170)),
    hose(
      [
        [1950, 660, 1600],
        [1950, 700, 1900],
        [1650, 1100, 1750],
        [1620, 1500, 1320],
      ],
      34,
      '#ffc928',
    ),
    cuttingHead(focus),
    box([1800, 490, 1080], [310, 290, 540], white, {
      front: rect(120, 0, 70, 540, red),
      side: glass(50, 70, 190, 300, black) + warning(95, 400, 100),
    }),
    sparks(focus, 520, 110),
    controlStand([3800, 1250, 0]),
  ];
  return { size: [4150, 1800, 1350], focus, closeUp: 1750, drawing: drawing.join('') };
}

function chuck([x, y, z]: Point): string {
  const jaws = repeat(
    4,
    (index) => `<g transform="rotate(${index * 90 + 45})">${rect(90, -35, 170, 70, steel, 8)}</g>`,
  );
  return [
    box([x - 200, y - 330, 620], [220, 660, 740], white, { front: rect(0, 90, 220, 24, red) }),
    rod([x + 20, y, z], 130, 290, dark),
    onPlane([x + 150, y, z], [0, 1, 0], [0, 0, -1], jaws),
  ].join('');
}

export function tubeCutter(): Machine {
  const focus: Point = [3420, 450, 1110];
  const drawing = [
    feet([0, 60, 0], 2900, 780, 5),
    box([0, 60, 70], [2900, 780, 500], white, {
      front:
        rect(0, 430, 2900, 70, black) +
        rect(0, 50, 2900, 24, red) +
        repeat(4, (index) => door(60 + index * 700, 110, 660, 290)),
    }),
    box([0, 130, 570], [2900, 640, 50], dark, {
      top: rect(0, 80, 2900, 30, steel) + rect(0, 530, 2900, 30, steel),
    }),
    chuck([350, 450, 1020]),
    repeat(2, (index) => box([1150 + index * 750, 330, 620], [110, 240, 300], red)),
    rod([500, 450, 1020], 2200, 90, '#dfe5ec'),
    box([2700, 850, 0], [1150, 200, 1750], dark, { front: vents(650, 250, 380, 10) }),
    box([2700, -60, 0], [1150, 910, 620], white, {
      front:
        rect(0, 540, 1150, 80, black) +
        rect(0, 60, 1150, 24, red) +
        door(50, 130, 620, 370) +
        buttons(850, 220) +
        warning(840, 320, 130),
      side: rect(0, 540, 910, 80, black),
      top: rect(420, 100, 650, 700, black),
    }),
    chuck([2900, 450, 1020]),
    rod([3050, 450, 1020], 900, 90, '#dfe5ec'),
    onPlane([3950, 450, 1020], [0, 1, 0], [0, 0, -1], dot(0, 0, 76, black)),
    onFront(
      [3520, 362, 1050],
      repeat(3, (index) => rect(index * 135, 0, 95, 46, black, 23)),
    ),
    cuttingHead(focus),
    box([3300, 340, 1480], [240, 510, 270], red),
    box([2700, 150, 1750], [1150, 900, 260], white, {
      front: emblem(60, 50, 150) + rect(0, 236, 1150, 24, red) + screen(800, 25, 300),
      side: rect(0, 236, 900, 24, '#b92c15'),
    }),
    towerLight([3720, 900, 2010]),
    sparks(focus, 430, 90),
  ];
  return { size: [3950, 1000, 1950], focus, closeUp: 1650, drawing: drawing.join('') };
}

export function co2Engraver(): Machine {
  const focus: Point = [640, 380, 900];
  const rosette = repeat(
    12,
    (index) =>
      `<ellipse cx="330" cy="250" rx="200" ry="62" transform="rotate(${index * 15} 330 250)" fill="none" stroke="#5a3413" stroke-width="4"/>`,
  );
  const lid =
    rect(0, 0, 1220, 620, red, 16) + glass(70, 70, 1080, 470, '#1d2a38') + rect(440, 18, 340, 24, steel, 12);
  const drawing = [
    feet([0, 0, 0], 1600, 1000),
    box([0, 0, 70], [1600, 1000, 480], dark, {
      front: door(40, 40, 580, 400) + door(640, 40, 580, 400) + vents(1290, 220, 250, 9),
      side: vents(250, 180, 500, 10),
    }),
    box([0, 0, 550], [1600, 1000, 340], white, {
      front:
        rect(0, 316, 1600, 24, red) +
        emblem(60, 100, 110) +
        rect(260, 140, 800, 30, black, 15) +
        buttons(1370, 150),
      side: rect(0, 316, 1000, 24, '#b92c15') + door(120, 40, 760, 240),
      top:
        rect(50, 190, 1200, 750, black, 12) +
        repeat(39, (index) => rect(80 + index * 30, 210, 4, 710, grey)) +
        screen(1300, 720, 260) +
        warning(1380, 500, 100),
    }),
    onPlane([40, 680, 1490], [1, 0, 0], [0, 0.25, -0.97], lid),
    box([290, 130, 890], [660, 500, 10], '#dcae74', { top: rosette }),
    box([50, 430, 960], [1200, 55, 55], steel, { front: rect(0, 20, 1200, 12, black) }),
    box([1210, 400, 890], [50, 110, 130], dark),
    box([45, 400, 890], [50, 110, 130], dark),
    beam(focus, 45, 5),
    post([640, 380, 935], 40, 22, '#d9b14e', 7),
    post([640, 380, 975], 50, 22, black),
    box([595, 345, 1020], [90, 130, 60], red),
    sparks(focus, 90, 8),
  ];
  return { size: [1600, 1000, 1400], focus, closeUp: 1000, drawing: drawing.join('') };
}
