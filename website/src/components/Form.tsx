import { clsx } from 'clsx';
import type { ReactElement, ReactNode, SubmitEvent } from 'react';
import { FormProvider, useFormState, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { ApiError } from '../api/api-error';
import { useErrorText } from '../i18n/use-error-text';
import { useMessages } from '../i18n/use-messages';
import { useHydrated } from '../lib/browser';
import { Button } from './Button';
import { Notice } from './Notice';

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** When it rejects, the error shows on the fields that it names, or else above the button. What was typed stays. */
  onSubmit: (values: Values) => Promise<unknown>;
  submitLabel: string;
  className?: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues>(props: Props<Values>): ReactElement {
  const { form, onSubmit, submitLabel, className, children } = props;
  const { errors, isSubmitting } = useFormState({ control: form.control });
  const t = useMessages();
  const errorText = useErrorText();
  const hydrated = useHydrated();

  const send = async (values: Values, element: HTMLFormElement): Promise<void> => {
    try {
      await onSubmit(values);
    } catch (error) {
      const problems = Object.entries(error instanceof ApiError ? (error.body?.errors ?? {}) : {});
      // Only an input with aria-invalid has a place for its problem.
      const placed = problems.filter(([name]) =>
        element.querySelector(`[name="${CSS.escape(name)}"][aria-invalid]`),
      );
      for (const [name, messages] of placed)
        form.setError(name as Path<Values>, { message: messages.join(' ') }, { shouldFocus: true });
      if (placed.length === 0 || placed.length < problems.length)
        form.setError('root', { message: errorText(error) });
    }
  };
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    const element = event.currentTarget;
    void form.handleSubmit((values) => send(values, element))(event);
  };

  return (
    <FormProvider {...form}>
      <form noValidate method="post" onSubmit={submit} className={clsx('grid gap-5', className)}>
        {children}
        <noscript className="col-span-full text-bad">{t.form.needsScripts}</noscript>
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
