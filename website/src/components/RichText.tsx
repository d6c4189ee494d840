import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const BULLET = /^[-•] +/;

/** Each line is a paragraph; lines in a row that start with "- " are a list. */
function blocksOf(text: string): (string | string[])[] {
  const blocks: (string | string[])[] = [];
  for (const line of text.split('\n').map((each) => each.trim())) {
    const last = blocks.at(-1);
    const item = line.replace(BULLET, '');
    if (item === line) blocks.push(line);
    else if (Array.isArray(last)) last.push(item);
    else blocks.push([item]);
  }
  return blocks.filter((block) => block.length > 0);
}

export function RichText({ text, className }: { text: string; className?: string }): ReactElement {
  return (
    <div className={clsx('space-y-4 text-muted', className)}>
      {blocksOf(text).map((block, index) =>
        typeof block === 'string' ? (
          <p key={index}>{block}</p>
        ) : (
          <ul key={index} className="list-[square] space-y-1.5 ps-5 text-ink marker:text-accent">
            {block.map((item, place) => (
              <li key={place}>{item}</li>
            ))}
          </ul>
        ),
      )}
    </div>
  );
}
