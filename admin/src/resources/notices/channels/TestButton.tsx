import { Button, type ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { testChannel, type ChannelDto, type TestChannelDto } from '../../../api/generated';
import { FormButton } from '../../../forms/FormDialog';
import { useRecordAction } from '../../../hooks/use-record-action';
import { CustomerInput } from '../../../references/CustomerInput';
import { text } from './text';

interface TestButtonProps extends Pick<ButtonProps, 'size' | 'variant'> {
  channel: ChannelDto;
  label: string;
}

/** Tests the settings as they are saved. */
export function TestButton({ channel, label, ...button }: TestButtonProps): ReactElement {
  const send = async (body: TestChannelDto = {}): Promise<void> => {
    const { problem } = await testChannel(channel.id, body);
    if (problem) throw new Error(problem);
  };
  const { run, pending } = useRecordAction(() => send(), { done: text.testSent });

  return channel.kind === 'wechat' ? (
    <FormButton<TestChannelDto>
      label={label}
      title={text.test}
      hint={text.testCustomerHint}
      submitLabel={text.test}
      button={button}
      onSubmit={send}
      done={text.testSent}
    >
      <CustomerInput source="customer_id" validate={required()} />
    </FormButton>
  ) : (
    <Button
      variant="outlined"
      {...button}
      loading={pending}
      onClick={(event) => {
        event.stopPropagation();
        run();
      }}
    >
      {label}
    </Button>
  );
}
