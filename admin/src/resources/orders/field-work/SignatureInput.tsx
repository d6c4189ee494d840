import { RESOLUTION_STATUS, SIGNATURE_LIMITS } from '@app/contract';
import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import SignaturePad from 'signature_pad';
import { useGetServiceReport, type FinishOrderDto } from '../../../api/generated';
import { DialogButton } from '../../../components/DialogButton';
import { EnumField } from '../../../components/EnumField';
import { Fact, Facts } from '../../../components/Facts';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { common } from '../../../i18n/common';
import { joinNames } from '../../../lib/names';
import { entryText } from '../entries/text';
import { stagesOf, type Stage } from './stages';
import { fieldText } from './text';

/** Canvas pixels to one CSS pixel: sharp in print, and well inside the size limit. */
const DENSITY = 2;
const SIGNED_FIELDS = /^(customer_summary|resolution_status|parts)/;

/** The phone changes hands here, so the dialog covers the internal fields. */
function SigningDialog({ earlier, onClose }: { earlier?: Stage; onClose: () => void }): ReactElement {
  const { getValues, setValue } = useFormContext<FinishOrderDto>();
  const { customer_summary, parts = [], resolution_status } = getValues();
  const findings = [...(earlier?.summaries ?? []), { customer_summary }].map((each) => each.customer_summary);
  const replaced = [...(earlier?.parts ?? []), ...parts].map(({ name }) => name);
  const pad = useRef<SignaturePad>(null);
  const [drawn, setDrawn] = useState(false);

  const attach = useCallback((canvas: HTMLCanvasElement) => {
    canvas.width = canvas.offsetWidth * DENSITY;
    canvas.height = canvas.offsetHeight * DENSITY;
    canvas.getContext('2d')?.scale(DENSITY, DENSITY);
    // Fixed, so that turning the phone cannot stretch the canvas away from the finger.
    canvas.style.width = `${canvas.offsetWidth}px`;
    const attached = new SignaturePad(canvas);
    attached.addEventListener('endStroke', () => setDrawn(true));
    pad.current = attached;
    return () => attached.off();
  }, []);
  const wipe = (): void => {
    pad.current?.clear();
    setDrawn(false);
  };
  const accept = (): void => {
    setValue('signature', pad.current?.toDataURL(), { shouldDirty: true });
    onClose();
  };

  return (
    <Dialog
      open
      fullWidth
      fullScreen={useIsPhone()}
      slotProps={{ backdrop: { sx: { bgcolor: 'text.secondary' } } }}
    >
      <DialogTitle>{fieldText.signTitle}</DialogTitle>
      <DialogContent>
        <Facts>
          <Fact label={entryText.resolution}>
            <EnumField of={RESOLUTION_STATUS} value={resolution_status} />
          </Fact>
          <Fact label={fieldText.conclusion}>{findings.filter(Boolean).join('\n')}</Fact>
          <Fact label={fieldText.parts}>{joinNames(replaced)}</Fact>
        </Facts>
        <LimitedTextInput
          source="signer"
          label={fieldText.signer}
          limit={SIGNATURE_LIMITS.signer}
          sx={{ mt: 3 }}
        />
        <Typography variant="body2" color="textSecondary">
          {fieldText.signHere}
        </Typography>
        <Box
          component="canvas"
          ref={attach}
          role="img"
          aria-label={fieldText.signHere}
          sx={{
            display: 'block',
            width: '100%',
            height: 220,
            mt: 0.5,
            borderRadius: 1,
            outline: '1px dashed #8d939d',
            bgcolor: 'background.default',
          }}
        />
      </DialogContent>
      <DialogActions>
        <Button onClick={wipe} sx={{ mr: 'auto' }}>
          {fieldText.wipe}
        </Button>
        <Button onClick={onClose}>{common.cancel}</Button>
        <Button variant="contained" disabled={!drawn} onClick={accept}>
          {common.confirm}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function SignatureInput({ orderId }: { orderId: number }): ReactElement {
  // The signature also covers what was recorded before this form and is not signed yet.
  const { data: report } = useGetServiceReport(orderId);
  const earlier = report && stagesOf(report).find(({ signed }) => !signed);
  const { watch, setValue, subscribe } = useFormContext<FinishOrderDto>();
  const signature = watch('signature');

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ name = '', values }) => {
          if (values.signature && SIGNED_FIELDS.test(name)) setValue('signature', null);
        },
      }),
    [subscribe, setValue],
  );

  return (
    <>
      {signature && (
        <Box
          component="img"
          src={signature}
          alt={fieldText.signature}
          sx={{ display: 'block', height: 110, mb: 1 }}
        />
      )}
      <DialogButton label={signature ? fieldText.signAgain : fieldText.sign}>
        {(close) => <SigningDialog earlier={earlier} onClose={close} />}
      </DialogButton>
    </>
  );
}
