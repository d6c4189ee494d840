/** Millimetres: x runs right along a machine's front, y away from the viewer, z up. */
export type Point = [x: number, y: number, z: number];
type Flat = [number, number];

/** Seen from the front right and a little above. */
export function project([x, y, z]: Point): Flat {
  return [x * 0.9 + y * 0.44, x * 0.15 - y * 0.307 - z * 0.94];
}

/** How flat a level circle looks. */
const TILT = 0.342;

export const PAINT = {
  white: '#eef0f3',
  steel: '#b4bcc7',
  grey: '#69727f',
  dark: '#343a45',
  black: '#1b1e24',
  red: '#e03d20',
};

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

function lit(colour: string, light: number): string {
  const channel = (at: number): number =>
    Math.min(255, Math.round(parseInt(colour.slice(at, at + 2), 16) * light));
  return `rgb(${channel(1)},${channel(3)},${channel(5)})`;
}

export function outline(points: Point[]): string {
  return points.map((point) => project(point).join()).join(' ');
}

function face(points: Point[], colour: string, light: number, smooth = false): string {
  const fill = lit(colour, light);
  const shape = `<polygon points="${outline(points)}" stroke-linejoin="round"`;
  if (smooth) return `${shape} fill="${fill}" stroke="${fill}"/>`;
  return `${shape} fill="${fill}" stroke="${lit(colour, light * 1.13)}" stroke-width="3"/>${shape} fill="url(#sheen)"/>`;
}

/** Lays a flat drawing on the plane through `origin` whose right and down are the given directions. */
export function onPlane(origin: Point, right: Point, down: Point, drawing = ''): string {
  return `<g transform="matrix(${[right, down, origin].map(project).join()})">${drawing}</g>`;
}

export function onTop(backLeft: Point, drawing?: string): string {
  return onPlane(backLeft, [1, 0, 0], [0, -1, 0], drawing);
}

export function onFront(topLeft: Point, drawing?: string): string {
  return onPlane(topLeft, [1, 0, 0], [0, 0, -1], drawing);
}

/** A convex profile of [y, z] corners, clockwise as seen from the right, drawn out along x. */
export function prism(x: number, length: number, profile: Flat[], colour: string): string {
  const round = profile.length > 12;
  const walls = profile.map(([y, z], index) => {
    const [nextY, nextZ] = profile[(index + 1) % profile.length] as Flat;
    const span = Math.hypot(nextY - y, nextZ - z);
    const [forward, up] = [(nextZ - z) / span, (nextY - y) / span];
    if (forward * 0.845 + up * TILT <= 0) return '';
    const corners: Point[] = [
      [x, y, z],
      [x + length, y, z],
      [x + length, nextY, nextZ],
      [x, nextY, nextZ],
    ];
    return face(
      corners,
      colour,
      round ? 0.62 + forward * 0.3 + up * 0.46 : 0.9 + forward * 0.04 + up * 0.18,
      round,
    );
  });
  return (
    walls.join('') +
    face(
      profile.map(([y, z]) => [x + length, y, z]),
      colour,
      0.74,
    )
  );
}

/** Flat drawings for a box's faces, each measured from its own top left corner. */
interface Decals {
  front?: string;
  side?: string;
  top?: string;
}

export function box(
  [x, y, z]: Point,
  [width, depth, height]: Point,
  colour: string,
  decals: Decals = {},
): string {
  const top = z + height;
  return [
    prism(
      x,
      width,
      [
        [y, z],
        [y, top],
        [y + depth, top],
        [y + depth, z],
      ],
      colour,
    ),
    onFront([x, y, top], decals.front),
    onPlane([x + width, y, top], [0, 1, 0], [0, 0, -1], decals.side),
    onTop([x, y + depth, top], decals.top),
  ].join('');
}

/** A cylinder that lies along x. */
export function rod([x, y, z]: Point, length: number, radius: number, colour: string): string {
  const corner = (_: unknown, index: number): Flat => {
    const angle = (index * Math.PI) / 32;
    return [y + radius * Math.sin(angle), z + radius * Math.cos(angle)];
  };
  return prism(x, length, Array.from({ length: 64 }, corner), colour);
}

/** An upright cylinder, or a cone when its foot has another radius. */
export function post(base: Point, height: number, radius: number, colour: string, foot = radius): string {
  const [x, y] = project(base);
  const top = y - height * 0.94;
  const wall = `M${x - radius} ${top}L${x - foot} ${y}a${foot} ${foot * TILT} 0 0 0 ${foot * 2} 0L${x + radius} ${top}z`;
  return `<path d="${wall}" fill="${colour}"/><path d="${wall}" fill="url(#round)"/>
    <ellipse cx="${x}" cy="${top}" rx="${radius}" ry="${radius * TILT}" fill="${lit(colour, 1.08)}"/>`;
}

/** A cable along a cubic curve. */
export function hose([start, ...curve]: [Point, Point, Point, Point], width: number, colour: string): string {
  const path = `<path d="M${outline([start])}C${outline(curve)}" fill="none" stroke-linecap="round"`;
  return `${path} stroke="${colour}" stroke-width="${width}"/>${path} stroke="#fff" opacity=".2" stroke-width="${width / 4}"/>`;
}
