import { panelsIn } from '@app/contract';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { PublicProductDto } from '../../api/generated';
import { useLocale } from '../../i18n/use-locale';

/** The first three rows of a product's specifications. */
export function KeySpecs({
  product,
  className,
}: {
  product: PublicProductDto;
  className: string;
}): ReactNode {
  const rows = panelsIn(product.panels, useLocale()).flatMap((panel) =>
    panel.type === 'specs' ? panel.rows : [],
  );
  return (
    rows.length > 0 && (
      <dl className={clsx('divide-y divide-line border-t border-line', className)}>
        {rows.slice(0, 3).map(({ label, value }, index) => (
          <div key={index} className="flex justify-between gap-5 py-[0.6em] last:pb-0">
            <dt className="max-w-1/2 shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-end font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
