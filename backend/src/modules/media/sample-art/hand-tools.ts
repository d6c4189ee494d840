import {
  bench,
  buttons,
  door,
  dot,
  emblem,
  rect,
  screen,
  sparks,
  vents,
  warning,
  wheel,
  type Machine,
} from './parts';
import {
  box,
  hose,
  onFront,
  onPlane,
  outline,
  PAINT,
  post,
  prism,
  project,
  repeat,
  rod,
  type Point,
} from './solids';

const { white, steel, dark, black, red } = PAINT;

/** A hand piece that points down to the right, with the given nose ending at `tip`. */
function gun(tip: Point, nose: string): string {
  const body = [
    `<path d="M-345 20h70l-32 165h-66z" fill="${dark}" stroke="${dark}" stroke-width="14" stroke-linejoin="round"/>`,
    rect(-276, 44, 16, 48, red, 6),
    nose,
    rect(-390, -38, 230, 76, dark, 18),
    rect(-375, -38, 170, 30, red, 10),
    rect(-380, -34, 205, 6, '#fff5', 3),
    repeat(3, (index) => dot(-250 + index * 26, 14, 6, steel)),
  ];
  return `<g transform="translate(${project(tip).join()}) rotate(42)">${body.join('')}</g>`;
}

export function handheldWelder(): Machine {
  const focus: Point = [1400, 250, 640];
  const nozzle = `${rect(-170, -13, 110, 26, white)}<path d="M-66-16l60 12v8l-60 12z" fill="#d98a4e"/>`;
  const seam = repeat(20, (index) => dot(10 + index * 13, 168, 10, index % 2 ? '#c9a25e' : '#8d7fb0'));
  const drawing = [
    wheel([40, 90, 60]),
    wheel([540, 680, 60]),
    wheel([540, 90, 60]),
    box([0, 0, 110], [600, 780, 60], black),
    prism(
      0,
      600,
      [
        [0, 170],
        [0, 850],
        [200, 1090],
        [780, 1090],
        [780, 170],
      ],
      white,
    ),
    onFront(
      [0, 0, 850],
      rect(50, 0, 500, 680, dark) +
        buttons(240, 70) +
        rect(50, 140, 500, 14, red) +
        emblem(245, 210, 110) +
        vents(120, 420, 360, 10),
    ),
    onPlane([50, 200, 1090], [1, 0, 0], [0, -0.64, -0.768], rect(0, 0, 500, 312, dark) + screen(45, 28, 410)),
    onPlane(
      [600, 0, 850],
      [0, 1, 0],
      [0, 0, -1],
      rect(0, 140, 780, 14, '#b92c15') + vents(120, 400, 540, 11) + warning(340, 210, 100),
    ),
    box([110, 330, 1090], [380, 380, 210], red, {
      front: rect(40, 50, 150, 70, black, 6) + dot(280, 85, 32, black),
      side: dot(190, 105, 85, black) + dot(190, 105, 60, '#d98a4e') + dot(190, 105, 22, black),
    }),
    bench(
      [950, 20, 0],
      [720, 520, 620],
      repeat(70, (index) => dot(60 + (index % 10) * 70, 65 + Math.floor(index / 10) * 70, 9, black)),
    ),
    box([1130, 260, 630], [440, 12, 170], '#8f99a8'),
    box([1130, 90, 620], [440, 170, 12], '#8f99a8', { top: `<g transform="translate(0 -160)">${seam}</g>` }),
    hose(
      [
        [600, 420, 960],
        [900, 420, 1000],
        [640, 100, 250],
        [980, 250, 675],
      ],
      28,
      dark,
    ),
    gun(focus, nozzle),
    sparks(focus, 240, 60),
  ];
  return { size: [1680, 650, 1330], focus, closeUp: 1000, drawing: drawing.join('') };
}

export function laserCleaner(): Machine {
  const focus: Point = [1240, 230, 440];
  const lens: Point = [1130, 230, 560];
  const rust =
    rect(250, 0, 290, 360, '#8c4a24') +
    repeat(60, (index) =>
      dot(
        275 + ((index * 53) % 245),
        20 + ((index * 97) % 320),
        6 + (index % 5) * 3,
        index % 2 ? '#5f2f16aa' : '#b7683199',
      ),
    );
  const edge: Point[] = [
    [1240, 60, 440],
    [1240, 400, 440],
  ];
  const drawing = [
    repeat(2, (index) => post([130 + index * 280, 400, 700], 420, 12, steel)),
    rod([105, 400, 1120], 330, 24, black),
    wheel([20, 60, 40]),
    wheel([470, 60, 40]),
    prism(
      0,
      540,
      [
        [0, 110],
        [0, 720],
        [70, 800],
        [440, 800],
        [440, 70],
        [40, 70],
      ],
      red,
    ),
    onFront(
      [0, 0, 720],
      rect(45, 25, 450, 560, black, 22) + screen(90, 60, 360) + buttons(215, 345) + vents(100, 420, 340, 6),
    ),
    onPlane([540, 0, 720], [0, 1, 0], [0, 0, -1], door(50, 20, 340, 480) + emblem(150, 70, 120, black)),
    box([170, 190, 800], [200, 50, 36], black),
    wheel([540, 350, 95]),
    bench([930, 0, 0], [660, 460, 425]),
    box([990, 50, 425], [540, 360, 15], white, { top: rust }),
    hose(
      [
        [540, 230, 620],
        [760, 200, 640],
        [640, 100, 150],
        [785, 230, 535],
      ],
      26,
      dark,
    ),
    `<polygon points="${outline([lens, ...edge])}" fill="#ff7a45" opacity=".55"/>
     <polyline points="${outline(edge)}" stroke="#fff" stroke-width="7" stroke-linecap="round"/>`,
    gun([1205, 230, 500], rect(-175, -50, 84, 100, steel, 10) + rect(-104, -54, 16, 108, white, 5)),
    sparks(focus, 190, 26),
  ];
  return { size: [1600, 480, 1150], focus, closeUp: 1050, drawing: drawing.join('') };
}
