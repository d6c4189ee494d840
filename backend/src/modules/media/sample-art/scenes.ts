import { rect, type Machine } from './parts';
import { box, onFront, onTop, project, repeat, type Point } from './solids';

const WIDTH = 1600;
const HEIGHT = 1200;

const DEFINITIONS = `<defs>
  <linearGradient id="sheen" x2=".5" y2="1"><stop stop-color="#fff" stop-opacity=".13"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-color="#0a1020" stop-opacity=".14"/></linearGradient>
  <linearGradient id="round"><stop stop-opacity=".25"/><stop offset=".3" stop-color="#fff" stop-opacity=".4"/><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".45"/></linearGradient>
  <radialGradient id="glow"><stop stop-color="#fff3d6"/><stop offset=".14" stop-color="#ffb04a" stop-opacity=".85"/><stop offset=".45" stop-color="#ff5a1f" stop-opacity=".28"/><stop offset="1" stop-color="#ff5a1f" stop-opacity="0"/></radialGradient>
  <radialGradient id="pool"><stop stop-color="#7f90ad" stop-opacity=".5"/><stop offset="1" stop-color="#7f90ad" stop-opacity="0"/></radialGradient>
  <radialGradient id="vignette" r=".72"><stop offset=".45" stop-color="#0c0e12" stop-opacity="0"/><stop offset="1" stop-color="#0c0e12" stop-opacity=".92"/></radialGradient>
  <filter id="soft" x="-30%" y="-60%" width="160%" height="220%"><feGaussianBlur stdDeviation="38"/></filter>
</defs>`;

/** A picture `across` millimetres wide, centred on a point. */
function frame(centre: Point, across: number, drawing: string, dark = true): string {
  const [x, y] = project(centre);
  const camera = `translate(${WIDTH / 2} ${HEIGHT / 2}) scale(${WIDTH / across}) translate(${-x} ${-y})`;
  const cover = (fill: string): string => (dark ? rect(0, 0, WIDTH, HEIGHT, fill) : '');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${DEFINITIONS}
    ${cover('#14171d')}<g transform="${camera}">${drawing}</g>${cover('url(#vignette)')}</svg>`;
}

function standing({ size: [width, depth], drawing }: Machine, at: Point = [0, 0, 0]): string {
  const shadow = `<g filter="url(#soft)">${onTop([0, depth, 0], rect(0, 0, width, depth, '#0003', 80))}</g>`;
  return `<g transform="translate(${project(at).join()})">${shadow}${drawing}</g>`;
}

/** The width of the picture that a machine just fills, and its middle. */
function fit({ size: [width, depth, height] }: Machine): [Point, number] {
  const [across] = project([width, depth, 0]);
  const high = project([width, 0, 0])[1] - project([0, depth, height])[1];
  return [[width / 2, depth / 2, height / 2], Math.max(across, (high * WIDTH) / HEIGHT)];
}

/** A factory hall whose back wall is `depth` away, with a marked bay that is `width` wide. */
function hall(width: number, depth: number): string {
  const wall = depth + 1100;
  const joints = repeat(
    40,
    (index) => rect(index * 800, 0, 6, 16_000, '#ffffff10') + rect(0, index * 800, 32_000, 6, '#ffffff10'),
  );
  const bay = `<rect x="-300" y="-300" width="${width + 600}" height="${depth + 600}" fill="none" stroke="#e0a526" stroke-opacity=".55" stroke-width="36"/>
    <ellipse cx="${width / 2}" cy="${depth / 2}" rx="${width * 0.7 + 1200}" ry="${depth + 1400}" fill="url(#pool)"/>`;
  const windows = repeat(
    60,
    (index) => rect(index * 500 + 30, 3400, 440, 1300, '#8fb4e81f') + rect(index * 500, 0, 5, 6000, '#0005'),
  );
  return [
    onTop([-12_000, wall, 0], rect(0, 0, 32_000, 16_000, '#20252e') + joints),
    onTop([0, depth, 0], bay),
    onFront(
      [-12_000, wall, 6000],
      rect(0, 0, 32_000, 6000, '#191d25') + windows + rect(0, 5150, 32_000, 30, '#d9381e99'),
    ),
    repeat(10, (index) => box([index * 3000 - 10_900, wall - 200, 0], [220, 200, 6000], '#272d38')),
  ].join('');
}

export const VIEWS = {
  /** On nothing, so that it suits a light page and a dark one. */
  studio(machine: Machine): string {
    const [centre, across] = fit(machine);
    return frame(centre, across * 1.13, standing(machine), false);
  },
  detail(machine: Machine): string {
    const {
      focus: [x, y, z],
      closeUp,
      size: [width, depth],
    } = machine;
    return frame([x, y, z + closeUp / 9], closeUp, hall(width, depth) + standing(machine));
  },
  workshop(machine: Machine): string {
    const [centre, across] = fit(machine);
    return frame(centre, across * 1.25, hall(machine.size[0], machine.size[1]) + standing(machine));
  },
};

/** Machines side by side in one hall. */
export function productionLine(machines: Machine[]): string {
  let width = 0;
  const row = machines.map((machine) => {
    const drawn = standing(machine, [width, 0, 0]);
    width += machine.size[0] + 450;
    return drawn;
  });
  return frame([width / 2 - 225, 500, 800], width * 1.08, hall(width - 450, 1000) + row.join(''));
}
