import type { ReactElement } from 'react';

const GRID = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const SPARKS = [
  [-120, -62],
  [-66, -88],
  [-170, -22],
  [84, -96],
  [140, -58],
  [196, -20],
  [38, -70],
  [-28, -52],
] as const;

/** Stands behind a title that has no picture of its own: a beam at its focus on a work table. */
export function Beam({ className }: { className: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 900 640"
      preserveAspectRatio="xMidYMid slice"
      fill="none"
      aria-hidden
      className={className}
    >
      <radialGradient id="beam-glow">
        <stop stopColor="#ff6a3d" stopOpacity=".75" />
        <stop offset=".3" stopColor="#d9381e" stopOpacity=".25" />
        <stop offset="1" stopColor="#d9381e" stopOpacity="0" />
      </radialGradient>
      <linearGradient id="beam-cone" x2="0" y2="1">
        <stop stopColor="#d9381e" stopOpacity="0" />
        <stop offset="1" stopColor="#ff6a3d" />
      </linearGradient>
      <g stroke="#fff" strokeOpacity=".08">
        {GRID.map((line) => (
          <path
            key={line}
            d={`M${200 + line * 50} 330L${line * 190 - 640} 640M0 ${330 + line ** 2 * 2.2}H900`}
          />
        ))}
      </g>
      {[70, 150, 250, 370].map((radius) => (
        <ellipse
          key={radius}
          cx="500"
          cy="440"
          rx={radius}
          ry={radius * 0.22}
          stroke="#ff6a3d"
          strokeOpacity={40 / radius}
        />
      ))}
      <ellipse cx="500" cy="440" rx="380" ry="200" fill="url(#beam-glow)" />
      <path d="M420 0h160l-80 440z" fill="url(#beam-cone)" opacity=".7" />
      <path d="M500 0v440" stroke="#ffd9c7" strokeWidth="2" />
      {SPARKS.map(([x, y]) => (
        <path
          key={x}
          d={`M${500 + x * 0.35} ${440 + y * 0.4}l${x * 0.4} ${y * 0.4}`}
          stroke="#ffb066"
          strokeWidth="1.5"
          strokeLinecap="round"
        />
      ))}
      <circle cx="500" cy="440" r="5" fill="#fff" />
    </svg>
  );
}
