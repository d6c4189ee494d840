import { Dice } from '../../../common/samples';
import { box, PAINT, post, project, repeat, rod, type Point } from './solids';

export interface Machine {
  /** The space that it takes, from the origin. */
  size: Point;
  /** Where the beam meets the work, and how many millimetres a close-up shows across. */
  focus: Point;
  closeUp: number;
  drawing: string;
}

export function rect(x: number, y: number, width: number, height: number, fill: string, radius = 0): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function dot(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

function placed(x: number, y: number, scale: number, drawing: string): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`;
}

export function door(x: number, y: number, width: number, height: number): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="8" fill="none" stroke="#000" stroke-opacity=".25" stroke-width="3"/>
    ${rect(x + width - 38, y + height / 2 - 50, 14, 100, PAINT.dark, 7)}`;
}

export function vents(x: number, y: number, width: number, rows: number): string {
  return repeat(rows, (row) => rect(x, y + row * 22, width, 9, '#0007', 4));
}

export function glass(x: number, y: number, width: number, height: number, tint: string): string {
  const glint = `M${x + width * 0.55} ${y}h${width * 0.25}l${-width * 0.4} ${height}h${-width * 0.25}z`;
  return `${rect(x, y, width, height, tint, 10)}<path d="${glint}" fill="#fff" opacity=".09"/>`;
}

/** The sample maker's mark, as wide as `size`. */
export function emblem(x: number, y: number, size: number, ground = PAINT.red): string {
  const rays =
    '<path d="M6 24h20M16 6v18M9 11l7 13 7-13" fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>';
  return placed(x, y, size / 32, rect(0, 0, 32, 32, ground, 7) + rays);
}

export function warning(x: number, y: number, size: number): string {
  const sign = `<path d="M10 1l9 16H1z" fill="#ffc928" stroke="#111" stroke-linejoin="round"/>
    <path d="M7 12h8M10 9v6M8 10l4 4M12 10l-4 4" stroke="#111" stroke-width=".7"/>`;
  return placed(x, y, size / 20, sign);
}

/** A control screen, five eighths as high as it is wide. */
export function screen(x: number, y: number, width: number): string {
  const picture = [
    rect(0, 0, 160, 100, '#0b0d11', 5),
    rect(5, 5, 150, 90, '#182435', 2),
    rect(5, 5, 150, 8, '#2b3f5c'),
    '<g fill="none" stroke="#6fd0ff" stroke-width="1.4"><rect x="16" y="24" width="88" height="60" rx="8"/><circle cx="45" cy="54" r="16"/><path d="M72 40h22v28H72z" stroke="#ff7d61"/></g>',
    repeat(5, (row) => rect(114, 23 + row * 9, 34 - (row % 3) * 7, 4, '#6f86a8', 2)),
    rect(114, 73, 34, 11, '#35c27a', 2),
  ];
  return placed(x, y, width / 160, picture.join(''));
}

/** An emergency stop and two buttons in a row. */
export function buttons(x: number, y: number): string {
  const small = (at: number, colour: string): string =>
    dot(x + at, y, 15, PAINT.steel) + dot(x + at, y, 11, colour);
  return dot(x, y, 26, '#ffc928') + dot(x, y, 17, '#d11f1f') + small(62, '#35c27a') + small(106, '#4d9fff');
}

/** Looks like a Data Matrix code, and holds nothing. */
export function code(x: number, y: number, size: number, ink: string): string {
  const dice = new Dice(7);
  const cell = (index: number): string => {
    const [column, row] = [index % 12, Math.floor(index / 12)];
    return column === 0 || row === 11 || dice.percent(50) ? rect(column, row, 1.03, 1.03, ink) : '';
  };
  return placed(x, y, size / 12, repeat(144, cell));
}

/** Levelling feet under the corners of a base. */
export function feet([x, y]: Point, width: number, depth: number, count = 2): string {
  const foot = (at: Point): string =>
    post(at, 16, 36, PAINT.dark, 44) + post([at[0], at[1], 16], 70, 13, PAINT.steel);
  return (
    foot([x + width - 55, y + depth - 55, 0]) +
    repeat(count, (index) => foot([x + 55 + (index * (width - 110)) / (count - 1), y + 55, 0]))
  );
}

export function wheel([x, y, radius]: Point): string {
  return (
    rod([x, y, radius], 42, radius, PAINT.dark) + rod([x + 42, y, radius], 4, radius * 0.45, PAINT.steel)
  );
}

export function towerLight([x, y, z]: Point): string {
  const lamps = ['#35c27a', '#ffb428', '#e03d20', PAINT.dark];
  return (
    post([x, y, z], 90, 9, PAINT.steel) +
    lamps.map((lamp, index) => post([x, y, z + 90 + index * 42], index < 3 ? 42 : 12, 26, lamp)).join('')
  );
}

/** A steel bench, with a drawing on its top. */
export function bench([x, y]: Point, [width, depth, height]: Point, top = ''): string {
  const legs: [number, number][] = [
    [0, depth - 40],
    [width - 40, depth - 40],
    [0, 0],
    [width - 40, 0],
  ];
  return (
    legs.map(([dx, dy]) => box([x + dx, y + dy, 0], [40, 40, height - 45], PAINT.dark)).join('') +
    box([x - 15, y - 15, height - 45], [width + 30, depth + 30, 45], PAINT.grey, { top })
  );
}

/** The cone of light from a lens `height` above the work. */
export function beam(focus: Point, height: number, radius: number, colour = '#ff5a30'): string {
  const [x, y] = project(focus);
  const top = y - height * 0.94;
  return `<path d="M${x - radius} ${top}h${radius * 2}L${x} ${y}z" fill="${colour}" opacity=".45"/>
    <path d="M${x} ${top}V${y}" stroke="#fff" stroke-width="2" opacity=".9"/>`;
}

/** The bright spot where the beam works, and its sparks. */
export function sparks(focus: Point, reach: number, count: number): string {
  const [x, y] = project(focus);
  const dice = new Dice(11);
  const spark = (): string => {
    const angle = ((dice.below(220) - 20) * Math.PI) / 180;
    const far = reach * (0.25 + dice.below(75) / 100);
    const near = far * (0.2 + dice.below(60) / 100);
    const at = (distance: number): string =>
      `${x + Math.cos(angle) * distance} ${y - Math.sin(angle) * distance * 0.6 + (distance * distance) / reach / 5}`;
    return `<path d="M${at(near)}Q${at((near + far) / 2)} ${at(far)}" stroke="${dice.pick(['#ffd27a', '#ff9a3c', '#fff1c9'])}"/>`;
  };
  return `<ellipse cx="${x}" cy="${y}" rx="${reach * 0.7}" ry="${reach * 0.42}" fill="url(#glow)"/>
    <g fill="none" stroke-linecap="round" stroke-width="${reach / 130}">${repeat(count, spark)}</g>${dot(x, y, reach / 30, '#fff')}`;
}
