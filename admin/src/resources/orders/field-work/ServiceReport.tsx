import { Box, styled, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import {
  useGetServiceReport,
  useGetSite,
  type CustomerOrderDto,
  type PublicSiteDto,
  type ServiceReportDto,
  type SignedSummaryDto,
} from '../../../api/generated';
import { Loaded } from '../../../components/Loaded';
import { PrintPage } from '../../../components/PrintPage';
import { Prose } from '../../../components/Prose';
import { common } from '../../../i18n/common';
import { locale } from '../../../i18n/locale';
import { formatDateTime } from '../../../lib/time';
import { warrantyText } from '../../../references/device-notes';
import { orderPath } from '../../../references/order-paths';
import { entryText } from '../entries/text';
import { text } from '../text';
import { Letterhead } from './Letterhead';
import { stagesOf, type Stage } from './stages';
import { fieldText } from './text';

const Grid = styled('table')({
  // At the full width, printing clips the right border.
  width: 'calc(100% - 1px)',
  borderCollapse: 'collapse',
  tableLayout: 'fixed',
  '& th, & td': {
    border: '1px solid #b9bdc4',
    padding: '5px 9px',
    textAlign: 'left',
    overflowWrap: 'anywhere',
  },
  '& th': { fontWeight: 400, color: '#4a4f57', background: '#f5f6f7' },
  '& th[scope=row]': { width: '16%' },
  '& tr': { breakInside: 'avoid' },
  '@media screen and (max-width: 600px)': {
    '& tr:has([scope=row])': {
      display: 'grid',
      gridTemplateColumns: '90px 1fr',
      '& > *': { width: 'auto', margin: '0 -1px -1px 0' },
    },
  },
});

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Box component="section" sx={{ mt: 2.5 }}>
      <Typography variant="h2" sx={{ mb: 0.75, breakAfter: 'avoid' }}>
        {title}
      </Typography>
      {children}
    </Box>
  );
}

function Particulars({ order }: { order: CustomerOrderDto }): ReactElement {
  const { device, in_warranty, visit_at, status_updated_at } = order;
  const rows = [
    [common.company, order.company_name, common.contact, order.contact_name],
    [common.address, order.address, common.phone, order.phone_number],
    [fieldText.model, device?.product_name, fieldText.serial, device?.serial_number],
    [
      fieldText.opened,
      formatDateTime(order.created_at),
      fieldText.warranty,
      in_warranty !== null && (in_warranty ? warrantyText.covered : warrantyText.lapsed),
    ],
    [
      text.visit,
      visit_at && formatDateTime(visit_at),
      common.status,
      `${order.status_display} ${status_updated_at ? formatDateTime(status_updated_at) : ''}`,
    ],
  ];
  return (
    <Grid>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) =>
              column % 2 ? (
                <td key={column}>{cell || '—'}</td>
              ) : (
                <th key={column} scope="row">
                  {cell}
                </th>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </Grid>
  );
}

/** With no signature from the screen, the line is left for a pen. */
function SignatureLine({ label, signed }: { label: string; signed?: SignedSummaryDto }): ReactElement {
  return (
    <Box sx={{ width: 300, maxWidth: '100%', ml: 'auto', breakInside: 'avoid' }}>
      <Box sx={{ height: 84, borderBottom: '1px solid' }}>
        {signed?.signature && (
          <img
            src={signed.signature}
            alt={label}
            style={{ height: '100%', maxWidth: '100%', objectFit: 'contain' }}
          />
        )}
      </Box>
      <Typography variant="body2" sx={{ mt: 0.5 }}>
        {label} {signed && `${signed.signer} · ${formatDateTime(signed.created_at)}`}
      </Typography>
    </Box>
  );
}

function StageOfWork({ order, parts, summaries, signed }: Stage): ReactElement {
  return (
    <Box sx={{ '& + &': { mt: 4, pt: 4, borderTop: '1px dashed #b9bdc4' } }}>
      <Particulars order={order} />
      <Part title={text.details}>
        <Prose>{order.details}</Prose>
      </Part>
      {parts.length > 0 && (
        <Part title={fieldText.parts}>
          <Grid>
            <thead>
              <tr>
                <th>{entryText.partName}</th>
                <th>{entryText.oldSerial}</th>
                <th>{entryText.newSerial}</th>
              </tr>
            </thead>
            <tbody>
              {parts.map(({ id, name, old_serial, new_serial }) => (
                <tr key={id}>
                  <td>{name}</td>
                  <td>{old_serial || '—'}</td>
                  <td>{new_serial || '—'}</td>
                </tr>
              ))}
            </tbody>
          </Grid>
        </Part>
      )}
      <Part title={fieldText.conclusion}>
        {summaries.map((summary) => (
          <Box key={summary.id} sx={{ mb: 2 }}>
            <Prose>{summary.customer_summary}</Prose>
          </Box>
        ))}
        <SignatureLine label={fieldText.signature} signed={signed} />
      </Part>
    </Box>
  );
}

function Sheet({ report, site }: { report: ServiceReportDto; site: PublicSiteDto }): ReactElement {
  return (
    <PrintPage title={`${fieldText.reportTitle} ${report.order_number}`} backTo={orderPath(report.id)}>
      <Letterhead site={site} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          justifyContent: 'space-between',
          alignItems: 'baseline',
          my: 2,
        }}
      >
        <Typography variant="h1" sx={{ fontSize: 24 }}>
          {fieldText.reportTitle}
        </Typography>
        <span>
          {text.number} {report.order_number}
        </span>
      </Box>
      {stagesOf(report).map((stage, index) => (
        <StageOfWork key={index} {...stage} />
      ))}
    </PrintPage>
  );
}

export default function ServiceReport(): ReactElement {
  const report = useGetServiceReport(Number(useParams().id));
  const site = useGetSite({ lang: locale });
  return (
    <Loaded query={site}>
      {(company) => <Loaded query={report}>{(loaded) => <Sheet report={loaded} site={company} />}</Loaded>}
    </Loaded>
  );
}
