import { styled } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import type { LabelDto } from '../../../api/generated';
import { TWO_LINES } from '../../../components/Prose';
import { text } from './text';

/** Black on white and in real units, since label printers have no grey. Its parent gives the size. */
const Face = styled('article')({
  display: 'grid',
  gridTemplate: 'minmax(0, 1fr) auto / 27mm minmax(0, 1fr)',
  alignItems: 'center',
  padding: '2mm 2.5mm 2.5mm 1.5mm',
  overflow: 'hidden',
  color: '#000',
  fontSize: '7pt',
  lineHeight: 1.25,
  overflowWrap: 'anywhere',
  '@media screen': { outline: '1px dashed #c5c9cf', outlineOffset: -1, borderRadius: '2mm' },
  '& h2': { margin: 0, fontSize: '13pt' },
  '& p': { margin: '1.2mm 0 0', ...TWO_LINES },
  '& strong': { display: 'block', marginTop: '0.8mm' },
  '& footer': {
    gridColumn: '1 / -1',
    display: 'flex',
    gap: '2mm',
    marginLeft: '1.5mm',
    paddingTop: '0.8mm',
    borderTop: '0.2mm solid',
    whiteSpace: 'nowrap',
  },
  '& footer span:first-of-type': { flex: 1, overflow: 'hidden', textOverflow: 'ellipsis' },
});

const LONG_SERIAL = 26;

interface LabelProps {
  label: LabelDto;
  vendor: { shortName: string; phone: string };
}

/** Whoever stands at the machine may read either language, so it has both. It says nothing of the owner. */
export function Label({ label, vendor }: LabelProps): ReactElement {
  const serial = label.serial_number;
  return (
    <Face>
      <QRCodeSVG
        value={label.url}
        level="M"
        marginSize={4}
        title={text.qrCode({ serial })}
        style={{ width: '27mm', height: '27mm' }}
      />
      <div>
        <h2 lang="zh-Hans">扫码报修</h2>
        <div lang="en">Scan for service</div>
        <p>{label.product_name}</p>
        <strong style={{ fontSize: serial.length > LONG_SERIAL ? '5.5pt' : '8.5pt' }}>{serial}</strong>
      </div>
      <footer>
        <span>{vendor.shortName}</span>
        <span>{vendor.phone}</span>
      </footer>
    </Face>
  );
}
