import { panelsIn, type SpecRow } from '@app/contract';
import type { ReactElement } from 'react';
import type { PublicProductDto } from '../../api/generated';
import { RichText } from '../../components/RichText';
import { TitledRow } from '../../components/TitledRow';
import { useLocale } from '../../i18n/use-locale';

function SpecTable({ rows }: { rows: SpecRow[] }): ReactElement {
  return (
    <table className="w-full table-fixed">
      <tbody>
        {rows.map(({ label, value }, index) => (
          <tr key={index} className="align-top odd:bg-surface">
            <th scope="row" className="w-2/5 rounded-s-md px-4 py-3 text-start font-normal text-muted">
              {label}
            </th>
            <td className="rounded-e-md px-4 py-3 font-medium">{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProductPanels({ product }: { product: PublicProductDto }): ReactElement[] {
  return panelsIn(product.panels, useLocale()).map((panel, index) => (
    <TitledRow key={index} title={panel.title}>
      {panel.type === 'specs' ? <SpecTable rows={panel.rows} /> : <RichText text={panel.body} />}
    </TitledRow>
  ));
}
