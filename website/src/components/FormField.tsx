import { FIELD_PROBLEMS, phrase, type TextLimit } from '@app/contract';
import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useFormContext, useFormState, type FieldValues, type UseFormRegisterReturn } from 'react-hook-form';
import { useLocale } from '../i18n/use-locale';
import { useMessages } from '../i18n/use-messages';
import { textProblem } from '../lib/form-rules';

interface FieldProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
}

type Check = (value: string, values: FieldValues) => string | undefined;

interface Field {
  /** Spread on the input. */
  control: UseFormRegisterReturn & { id: string; 'aria-invalid': boolean; 'aria-describedby'?: string };
  /** The problem, or else the hint, to show under the input. */
  note: ReactNode;
}

function useField({ name, hint }: FieldProps, required: boolean, check?: Check): Field {
  const { register, getFieldState } = useFormContext();
  const problem = getFieldState(name, useFormState({ name })).error?.message;
  const id = useId();
  const locale = useLocale();
  const text = problem ?? hint;
  return {
    control: {
      ...register(name, { required: required && phrase(FIELD_PROBLEMS.required, locale), validate: check }),
      id,
      'aria-invalid': !!problem,
      'aria-describedby': text ? `${id}-note` : undefined,
    },
    note: text && (
      <p id={`${id}-note`} className={clsx('mt-1.5 text-sm', problem ? 'text-bad' : 'text-muted')}>
        {text}
      </p>
    ),
  };
}

const LABEL = 'mb-1.5 block text-sm font-semibold';

function Labelled(
  props: FieldProps & { field: Field; required: boolean; children: ReactNode },
): ReactElement {
  const t = useMessages();
  return (
    <div className={props.className}>
      <label htmlFor={props.field.control.id} className={LABEL}>
        {props.label}
        {!props.required && <span className="font-normal text-muted">{t.form.optional}</span>}
      </label>
      {props.children}
      {props.field.note}
    </div>
  );
}

type TextProps = FieldProps &
  Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'inputMode' | 'placeholder' | 'readOnly'> & {
    /** From the contract. With a `min`, the field is required. */
    limit: TextLimit;
    /** Makes it a text area. */
    rows?: number;
    /** A further rule, which returns the problem. */
    check?: Check;
  };

export function TextField(props: TextProps): ReactElement {
  const { name, label, hint, className, limit, rows, check, ...input } = props;
  const locale = useLocale();
  const required = !!limit.min;
  const field = useField(
    { name, label, hint },
    required,
    (value, values) => textProblem(value ?? '', limit, locale) ?? check?.(value, values),
  );
  const Control = rows ? 'textarea' : 'input';
  return (
    <Labelled {...{ name, label, className, field, required }}>
      <Control className="control block" rows={rows} required={required} {...input} {...field.control} />
    </Labelled>
  );
}

interface ChoiceProps extends FieldProps {
  /** As an enumeration's `choices(locale)` gives them. The form holds the chosen id as text. */
  choices: { id: string | number; name: string }[];
  required?: boolean;
}

export function SelectField(props: ChoiceProps): ReactElement {
  const t = useMessages();
  const { choices, required = false } = props;
  const field = useField(props, required);
  return (
    <Labelled {...props} field={field} required={required}>
      <div className="relative">
        <select
          className="control block appearance-none truncate pe-10"
          required={required}
          {...field.control}
        >
          <option value="">{t.form.choose}</option>
          {choices.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <ChevronDown size={18} className="pointer-events-none absolute end-3.5 top-0 h-full text-muted" />
      </div>
    </Labelled>
  );
}

export function RadioField(props: ChoiceProps): ReactElement {
  const { control, note } = useField(props, props.required ?? false);
  return (
    <fieldset className={props.className}>
      <legend className={LABEL}>{props.label}</legend>
      <div className="flex flex-wrap gap-2">
        {props.choices.map(({ id, name }) => (
          <label
            key={id}
            className="control flex w-auto flex-1 cursor-pointer items-center gap-2 px-2.5 whitespace-nowrap sm:px-3.5 has-checked:border-accent has-checked:bg-accent/5"
          >
            <input type="radio" value={id} className="size-4 accent-accent" {...control} id={undefined} />
            {name}
          </label>
        ))}
      </div>
      {note}
    </fieldset>
  );
}

/** With `requiredText` it must be ticked, and that text says so. */
export function CheckboxField(props: FieldProps & { requiredText?: string }): ReactElement {
  const { control, note } = useField(props, false, (ticked) => (ticked ? undefined : props.requiredText));
  return (
    <div className={props.className}>
      <label className="flex cursor-pointer gap-3">
        <input type="checkbox" className="h-lh w-5 shrink-0 accent-accent [font:inherit]" {...control} />
        <span>{props.label}</span>
      </label>
      {note}
    </div>
  );
}
