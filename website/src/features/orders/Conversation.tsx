import { MESSAGE_LIMITS, SENDER, type Sender } from '@app/contract';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import type { NewMessageDto, TrackedOrderDto } from '../../api/generated';
import { Form } from '../../components/Form';
import { TextField } from '../../components/FormField';
import { Panel } from '../../components/portal/Panel';
import { Time } from '../../components/portal/Time';
import { useLocale } from '../../i18n/use-locale';
import { useMessages } from '../../i18n/use-messages';
import { useDraft } from '../../lib/use-draft';
import { useOrderAction, type OrderCalls } from './order-calls';

interface Props {
  order: TrackedOrderDto;
  calls: OrderCalls;
}

export function Conversation({ order, calls }: Props): ReactElement {
  const t = useMessages('portal');
  const locale = useLocale();
  const form = useForm<NewMessageDto>({ defaultValues: { body: '' } });
  const discardDraft = useDraft(form, `message ${order.id} ${calls.sender}`);
  const act = useOrderAction(calls);

  const send = async (message: NewMessageDto): Promise<void> => {
    await act(() => calls.write(message));
    discardDraft();
    form.reset();
  };
  const nameOf = (sender: Sender): string =>
    sender === calls.sender ? t.messages.you : SENDER.label(sender, locale);

  return (
    <Panel title={t.messages.title}>
      <ol aria-live="polite" className="mb-5 grid grid-cols-1 gap-4 empty:mb-0">
        {order.messages.map(({ id, sender, body, created_at }) => {
          const mine = sender === calls.sender;
          return (
            <li key={id} className={clsx('flex flex-col gap-1', mine ? 'items-end' : 'items-start')}>
              <p className="text-xs text-muted">
                {nameOf(sender)} · <Time at={created_at} />
              </p>
              <p
                className={clsx(
                  'max-w-[88%] rounded-xl px-4 py-2.5 whitespace-pre-wrap',
                  mine ? 'rounded-se-sm bg-accent/15' : 'rounded-ss-sm bg-line/50',
                )}
              >
                {body}
              </p>
            </li>
          );
        })}
      </ol>
      <Form
        form={form}
        onSubmit={send}
        submitLabel={t.messages.send}
        className="gap-3! sm:[&>[type=submit]]:justify-self-end"
      >
        <TextField name="body" label={t.messages.write} limit={MESSAGE_LIMITS.body} rows={3} />
      </Form>
    </Panel>
  );
}
