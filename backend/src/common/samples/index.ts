import type { INestApplicationContext } from '@nestjs/common';
import type { StaffActor } from '../access';

/** Adds one module's part of the demo's data, through its services. `{ ...admin, at }` acts in the past. */
export type Seeder = (app: INestApplicationContext, admin: StaffActor) => Promise<void>;

/** Chance that is the same on every run, so that every demo looks alike. */
export class Dice {
  constructor(private state = 1) {}

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state % limit;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }
}
