import sharp from 'sharp';
import { co2Engraver, sheetCutter, tubeCutter } from './cutters';
import { handheldWelder, laserCleaner } from './hand-tools';
import { fiberMarker, inlineCoder, uvMarker } from './markers';
import { emblem } from './parts';
import { productionLine, VIEWS } from './scenes';

const MACHINES = {
  'fiber-marker': fiberMarker,
  'uv-marker': uvMarker,
  'sheet-cutter': sheetCutter,
  'tube-cutter': tubeCutter,
  'handheld-welder': handheldWelder,
  'laser-cleaner': laserCleaner,
  'co2-engraver': co2Engraver,
  'inline-coder': inlineCoder,
};

export type SampleMachine = keyof typeof MACHINES;

function toPng(svg: string): Promise<Buffer> {
  return sharp(Buffer.from(svg)).png({ compressionLevel: 1 }).toBuffer();
}

/** A drawing of a made-up machine for the demo, 1600 by 1200. It holds no text, so it needs no fonts. */
export function renderSampleArt(name: SampleMachine, view: keyof typeof VIEWS = 'studio'): Promise<Buffer> {
  return toPng(VIEWS[view](MACHINES[name]()));
}

export function renderSampleHall(names: SampleMachine[]): Promise<Buffer> {
  return toPng(productionLine(names.map((name) => MACHINES[name]())));
}

export function renderSampleLogo(): Promise<Buffer> {
  return toPng(`<svg xmlns="http://www.w3.org/2000/svg" width="320" height="320">${emblem(0, 0, 320)}</svg>`);
}
