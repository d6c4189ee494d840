import { Alert, Button, type ButtonProps } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { FormGroupsProvider, RecordContextProvider, useNotify, type RaRecord } from 'react-admin';
import {
  FormProvider,
  useForm,
  useFormState,
  type DefaultValues,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import { ApiError } from '../api/api-error';
import { common } from '../i18n/common';
import { defineText } from '../i18n/text';
import { LeaveGuard } from './LeaveGuard';
import { useDraft } from './use-draft';

const text = defineText({ invalid: ['填写有误，请检查标红的内容。', 'Check the fields marked in red.'] });

export interface ApiFormProps<Values extends FieldValues> {
  defaultValues?: DefaultValues<Values>;
  /** Calls the API. What it throws is shown in the form, which keeps what was typed. */
  onSubmit: (values: Values, form: UseFormReturn<Values>) => Promise<unknown>;
  /** Shown when it succeeds. */
  done?: string;
  /** Keeps the typing in this browser under this name, until it is sent. */
  draft?: string;
  /** Asks before leaving the page with changes. One form on a page may set it. */
  guard?: boolean;
  style?: CSSProperties;
  /** react-admin inputs, a `FormProblem` and a `SubmitButton`. */
  children: ReactNode;
}

function showRefusal<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  element: HTMLFormElement,
  error: Error,
): void {
  const problems = Object.entries(error instanceof ApiError ? error.errors : {});
  for (const [field, messages] of problems) {
    form.setError(field as Path<Values>, { message: messages.join(' ') }, { shouldFocus: true });
  }
  const allInPlace = problems.length > 0 && problems.every(([field]) => element.elements.namedItem(field));
  form.setError('root', { message: allInPlace ? text.invalid : error.message });
}

/** Every form: it waits for the server, puts its objections beside the fields, and then refreshes the screen. */
export function ApiForm<Values extends FieldValues>({
  defaultValues,
  onSubmit,
  done,
  draft,
  guard,
  style,
  children,
}: ApiFormProps<Values>): ReactElement {
  const form = useForm<Values>({ defaultValues });
  const discardDraft = useDraft(draft, form);
  const queryClient = useQueryClient();
  const notify = useNotify();
  const sent = useRef(false);
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ type }) => {
          if (type === 'change') sent.current = false;
        },
      }),
    [form],
  );

  const submit = async (values: Values, element: HTMLFormElement): Promise<void> => {
    sent.current = true;
    try {
      await onSubmit(values, form);
    } catch (error) {
      sent.current = false;
      return showRefusal(form, element, error as Error);
    }
    discardDraft();
    if (done) notify(done);
    void queryClient.invalidateQueries();
  };

  return (
    <RecordContextProvider value={defaultValues as RaRecord | undefined}>
      <FormProvider {...form}>
        <FormGroupsProvider>
          <form
            noValidate
            style={style}
            onSubmit={(event) => {
              // A dialog's form may sit inside another form's React tree.
              event.stopPropagation();
              const element = event.currentTarget;
              form.clearErrors();
              void form.handleSubmit((values) => submit(values, element))(event);
            }}
          >
            {children}
          </form>
          {guard && <LeaveGuard isSent={() => sent.current} />}
        </FormGroupsProvider>
      </FormProvider>
    </RecordContextProvider>
  );
}

/** Why the last attempt failed. */
export function FormProblem(): ReactNode {
  const problem = useFormState().errors.root;
  return (
    problem && (
      <Alert severity="error" sx={{ my: 1, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {problem.message}
      </Alert>
    )
  );
}

export function SubmitButton({ children = common.save, ...button }: ButtonProps): ReactElement {
  return (
    <Button type="submit" variant="contained" loading={useFormState().isSubmitting} {...button}>
      {children}
    </Button>
  );
}
