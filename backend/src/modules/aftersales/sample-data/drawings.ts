import sharp from 'sharp';

function png(width: number, height: number, shapes: string): Promise<Buffer> {
  return sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
    ),
  )
    .png()
    .toBuffer();
}

/** A scribble that stands for a customer's signature. */
export async function sampleSignature(): Promise<string> {
  const stroke =
    'M30 95C60 20 85 25 70 80S110 120 130 60 150 110 175 75 215 35 205 90 260 70 290 55M40 118 280 104';
  const picture = await png(
    320,
    140,
    `<path d="${stroke}" fill="none" stroke="#1b2230" stroke-width="4" stroke-linecap="round"/>`,
  );
  return `data:image/png;base64,${picture.toString('base64')}`;
}

/** A control panel with an alarm showing. It has no text, since the server may have no fonts. */
export function sampleAlarmPhoto(): Promise<Buffer> {
  const bars = [300, 220, 260].map(
    (width, row) =>
      `<rect x="430" y="${250 + row * 56}" width="${width}" height="24" rx="12" fill="#8ea0b8"/>`,
  );
  return png(
    960,
    720,
    `<rect width="960" height="720" fill="#c9ced6"/><rect x="90" y="80" width="780" height="560" rx="28" fill="#2a303b"/>
     <rect x="130" y="120" width="700" height="420" rx="8" fill="#101826"/><rect x="130" y="120" width="700" height="56" fill="#d9381e"/>
     <path d="M280 230 380 410H180Z" fill="#f5b82e"/><path d="M280 290v62m0 26v4" stroke="#101826" stroke-width="16" stroke-linecap="round"/>
     ${bars.join('')}<circle cx="190" cy="590" r="24" fill="#d9381e"/><circle cx="260" cy="590" r="24" fill="#35523f"/>`,
  );
}
