import { randomInt } from 'node:crypto';
import { createRequire } from 'node:module';

const { Dice } = createRequire(import.meta.url)('../../dist/backend/src/common/samples');

/** New for each run, so that nothing can be tuned to the values, but the same for each size within it. */
const SEED = randomInt(1, 2 ** 30);
let dice = new Dice(SEED);

export const restartDraws = () => (dice = new Dice(SEED));
export const any = (items) => dice.pick(items);
export const upTo = (limit) => 1 + dice.below(limit);
