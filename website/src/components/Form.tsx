import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { FormProvider, useFormState, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ApiError } from '../api/api-error';
import { useErrorText } from '../i18n/use-error-text';
import { useHydrated } from '../lib/browser';
import { Button } from './Button';
import { Notice } from './Notice';

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** When it rejects, the error shows on the fields that it names and above the button. What was typed stays. */
  onSubmit: (values: Values) => Promise<unknown>;
  submitLabel: string;
  className?: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues>(props: Props<Values>): ReactElement {
  const { form, onSubmit, submitLabel, className, children } = props;
  const { errors, isSubmitting } = useFormState({ control: form.control });
  const { t } = useTranslation();
  const errorText = useErrorText();
  const hydrated = useHydrated();

  const submit = form.handleSubmit(async (values) => {
    try {
      await onSubmit(values);
    } catch (error) {
      const problems = error instanceof ApiError ? (error.body?.errors ?? {}) : {};
      for (const [name, messages] of Object.entries(problems)) {
        if (name in values) form.setError(name as Path<Values>, { message: messages.join(' ') });
      }
      form.setError('root', { message: errorText(error) });
    }
  });

  return (
    <FormProvider {...form}>
      <form
        noValidate
        method="post"
        onSubmit={(event) => void submit(event)}
        className={clsx('grid gap-5', className)}
      >
        {children}
        <noscript className="col-span-full text-bad">{t('form.needsScripts')}</noscript>
        {errors.root && (
          <Notice tone="bad" className="col-span-full">
            {errors.root.message}
          </Notice>
        )}
        <Button type="submit" busy={isSubmitting} disabled={!hydrated} className="col-span-full">
          {submitLabel}
        </Button>
      </form>
    </FormProvider>
  );
}
