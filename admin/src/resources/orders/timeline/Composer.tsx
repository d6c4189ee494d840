import { MESSAGE_LIMITS } from '@app/contract';
import { Box, Chip, LinearProgress, ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { createMessage, useListSavedReplies, type OrderDto } from '../../../api/generated';
import { MenuButton } from '../../../components/MenuButton';
import { ApiForm, FormProblem, SubmitButton } from '../../../forms/ApiForm';
import { LimitedTextInput } from '../../../forms/LimitedTextInput';
import { can } from '../../../providers/session';
import { audienceOf, AUDIENCES } from '../Audience';
import { AttachButton } from './AttachButton';
import { timelineText } from './text';
import { useUploads, type Uploads } from './use-uploads';

interface Message {
  body: string;
  is_public: boolean;
}

const BLANK: Message = { body: '', is_public: false };

function SavedReplies(): ReactNode {
  const { getValues, setValue } = useFormContext<Message>();
  const { data: replies } = useListSavedReplies();
  if (!replies?.length) return null;
  const insert = (body: string): void =>
    setValue('body', [getValues('body'), body].filter(Boolean).join('\n'), {
      shouldDirty: true,
      shouldValidate: true,
    });
  return (
    <MenuButton
      label={timelineText.savedReplies}
      variant="text"
      items={replies.map(({ id, title, body }) => ({ key: id, label: title, onPick: () => insert(body) }))}
    />
  );
}

function Fields({ uploads }: { uploads: Uploads }): ReactElement {
  const { watch, setValue, formState } = useFormContext<Message>();
  const is_public = watch('is_public');
  const audience = audienceOf({ is_public });
  const { frame, ink } = AUDIENCES[audience];

  return (
    <Box sx={{ ...frame, borderRadius: '8px', p: 1.5, display: 'grid', gap: 1 }}>
      <ToggleButtonGroup
        exclusive
        size="small"
        value={audience}
        aria-label={timelineText.audience}
        onChange={(_, chosen) => chosen && setValue('is_public', chosen === 'customer')}
      >
        {(['internal', 'customer'] as const).map((choice) => {
          const { Icon } = AUDIENCES[choice];
          return (
            <ToggleButton
              key={choice}
              value={choice}
              sx={{
                py: 0.25,
                px: 1.25,
                gap: 0.5,
                color: 'text.secondary',
                '&&.Mui-selected': { bgcolor: '#fff', color: ink, fontWeight: 600 },
              }}
            >
              <Icon sx={{ fontSize: 15 }} />
              {choice === 'customer' ? timelineText.reply : timelineText.note}
            </ToggleButton>
          );
        })}
      </ToggleButtonGroup>
      <LimitedTextInput
        source="body"
        label={false}
        helperText={false}
        onPaste={({ clipboardData }) =>
          clipboardData.getData('text') || uploads.add([...clipboardData.files])
        }
        rows={2}
        limit={{ max: MESSAGE_LIMITS.body.max }}
        placeholder={is_public ? timelineText.replyPlaceholder : timelineText.notePlaceholder}
        slotProps={{ htmlInput: { 'aria-label': timelineText.body, readOnly: formState.isSubmitting } }}
      />
      {uploads.files.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, minWidth: 0 }}>
          {uploads.files.map((file, index) => (
            <Chip
              key={index}
              size="small"
              label={file.name}
              disabled={uploads.progress !== undefined}
              onDelete={() => uploads.remove(file)}
            />
          ))}
        </Box>
      )}
      {uploads.progress !== undefined && (
        <LinearProgress
          variant="determinate"
          value={uploads.progress * 100}
          aria-label={timelineText.uploading}
        />
      )}
      <FormProblem />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
        <AttachButton onPick={uploads.add} />
        {can('aftersales.view_saved_reply') && <SavedReplies />}
        <SubmitButton
          disabled={!watch('body').trim() && uploads.files.length === 0}
          sx={{ ml: 'auto', '&&:enabled': { background: ink } }}
        >
          {is_public ? timelineText.send : timelineText.addNote}
        </SubmitButton>
      </Box>
    </Box>
  );
}

/** It starts as internal, and returns to that after each message. */
export function Composer({ order }: { order: OrderDto }): ReactElement {
  const uploads = useUploads(order.id);
  return (
    <ApiForm<Message>
      defaultValues={BLANK}
      draft={`order.${order.id}.message`}
      onSubmit={async (message, form) => {
        await uploads.send(message.is_public);
        if (message.body.trim()) await createMessage({ ...message, after_sales_order: order.id });
        form.reset(BLANK);
      }}
    >
      <Fields uploads={uploads} />
    </ApiForm>
  );
}
