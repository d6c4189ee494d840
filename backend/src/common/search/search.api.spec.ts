import fc from 'fast-check';
import { useTestApp } from '../../../test/test-app';

const t = useTestApp();
const text = (letters: string, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength });

it('finds just the records that hold every word, whatever its length and script', async () => {
  const bodies = fc.sample(text("ab光出𠮷%_'\\ ", 9), { seed: 1, numRuns: 40 }).filter((body) => body.trim());
  for (const body of bodies) await t.admin.create('/saved-replies/', { title: '回复', body });
  const words = fc.array(text("ab光出𠮷%_'\\", 4), { minLength: 1, maxLength: 2 });
  for (const terms of fc.sample(words, { seed: 1, numRuns: 200 })) {
    const found = await t.admin.read('/saved-replies/', { q: terms.join(' '), sort: '["id","ASC"]' });
    const expected = bodies.filter((body) => terms.every((term) => body.includes(term)));
    expect([terms, found.map(({ body }) => body.trim())]).toEqual([
      terms,
      expected.map((body) => body.trim()),
    ]);
  }
});
