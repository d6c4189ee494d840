import { MAX_PARTS } from '@app/contract';
import Add from '@mui/icons-material/Add';
import { Box, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useFieldArray, type UseFormReturn } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { hasCode } from '../../../api/api-error';
import { finishOrder, useGetOrder, type FinishOrderDto, type OrderDto } from '../../../api/generated';
import { randomKey } from '../../../api/idempotency';
import { Loaded } from '../../../components/Loaded';
import { Page } from '../../../components/Page';
import { Section } from '../../../components/Section';
import { ApiForm } from '../../../forms/ApiForm';
import { FormFooter, PAGE_FORM } from '../../../forms/FormFooter';
import { withoutEmpty } from '../../../forms/without-empty';
import { useGoBack } from '../../../hooks/use-go-back';
import { orderPath } from '../../../references/order-paths';
import { requesterOf } from '../../../references/order-summary';
import { PartInputs, ReportInputs, WorkInputs } from '../entries/entry-inputs';
import { reportDefaults } from '../entries/entry-kinds';
import { text } from '../text';
import { SignatureInput } from './SignatureInput';
import { fieldText } from './text';

/** The key is part of the draft: a job sent again after a reload is still recorded once. */
type Draft = FinishOrderDto & { key: string };

function Parts(): ReactElement {
  const { fields, append, remove } = useFieldArray<Draft, 'parts'>({ name: 'parts' });
  return (
    <Section title={fieldText.parts}>
      {fields.map(({ id }, index) => (
        <Box key={id} sx={{ mb: 2, pb: 0.5, borderBottom: 1, borderColor: 'divider' }}>
          <PartInputs prefix={`parts.${index}.`} />
          <Button size="small" color="error" onClick={() => remove(index)} sx={{ mt: -1 }}>
            {fieldText.removePart}
          </Button>
        </Box>
      ))}
      <Button
        variant="outlined"
        startIcon={<Add />}
        disabled={fields.length >= MAX_PARTS}
        onClick={() => append({ name: '' })}
      >
        {fieldText.addPart}
      </Button>
    </Section>
  );
}

function FinishForm({ order }: { order: OrderDto }): ReactElement {
  const goBack = useGoBack(orderPath(order.id));
  const [defaults] = useState<Draft>(() => ({
    ...reportDefaults(order),
    type: 'onsite_service',
    content: '',
    parts: [],
    signer: order.contact_name,
    key: randomKey(),
  }));

  const finish = async ({ key, signer, ...job }: Draft, form: UseFormReturn<Draft>): Promise<void> => {
    try {
      await finishOrder(order.id, withoutEmpty({ ...job, ...(job.signature && { signer }) }), {
        headers: { 'Idempotency-Key': key },
      });
    } catch (error) {
      if (!hasCode(error, 'request.key_reused')) throw error;
      form.setValue('key', randomKey());
      throw new Error(fieldText.alreadySent, { cause: error });
    }
    goBack();
  };

  return (
    <Page
      title={text.finish}
      subtitle={`${order.order_number} · ${requesterOf(order)}`}
      backTo={orderPath(order.id)}
      maxWidth={760}
    >
      <ApiForm<Draft>
        defaultValues={defaults}
        draft={`order.${order.id}.finish`}
        onSubmit={finish}
        done={fieldText.finished}
        style={PAGE_FORM}
      >
        <Section title={fieldText.work} hint={fieldText.draftHint}>
          <WorkInputs />
        </Section>
        <Parts />
        <Section title={fieldText.conclusion} hint={fieldText.becomes}>
          <ReportInputs />
        </Section>
        <Section title={fieldText.signature} hint={fieldText.signatureHint}>
          <SignatureInput orderId={order.id} />
        </Section>
        <FormFooter label={fieldText.submit} />
      </ApiForm>
    </Page>
  );
}

export default function FinishPage(): ReactElement {
  const order = useGetOrder(Number(useParams().id));
  return <Loaded query={order}>{(loaded) => <FinishForm key={loaded.id} order={loaded} />}</Loaded>;
}
