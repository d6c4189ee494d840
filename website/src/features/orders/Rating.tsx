import { fillIn, RATING_LIMITS } from '@app/contract';
import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { TrackedOrderDto } from '../../api/generated';
import { Form } from '../../components/Form';
import { TextField } from '../../components/FormField';
import { Panel } from '../../components/portal/Panel';
import { useMessages } from '../../i18n/use-messages';
import { useOrderAction, type OrderCalls } from './order-calls';

const SCORES = [1, 2, 3, 4, 5] as const;

function ScoreStar({ lit, size }: { lit: boolean; size: number }): ReactElement {
  return <Star size={size} strokeWidth={1.5} className={lit ? 'fill-accent text-accent' : 'text-edge'} />;
}

function RatingForm({ calls }: { calls: OrderCalls }): ReactElement {
  const t = useMessages('portal');
  const form = useForm({ defaultValues: { rating: '', rating_comment: '' } });
  const rating = Number(useWatch({ control: form.control, name: 'rating' }));
  const chosen = SCORES.find((score) => score === rating);
  const problem = form.formState.errors.rating?.message;
  const act = useOrderAction(calls);
  return (
    <Form
      form={form}
      submitLabel={t.rating.submit}
      onSubmit={(values) => act(() => calls.rate({ ...values, rating }))}
    >
      <fieldset>
        <legend className="sr-only">{t.rating.ask}</legend>
        <div className="-ms-1.5 flex">
          {SCORES.map((score) => (
            <label key={score} className="relative p-1.5">
              <ScoreStar lit={score <= rating} size={34} />
              <input
                type="radio"
                value={score}
                aria-label={fillIn(t.rating.stars, { score })}
                className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md"
                {...form.register('rating', { required: t.rating.choose })}
              />
            </label>
          ))}
        </div>
        <p aria-live="polite" className={clsx('text-sm', problem ? 'text-bad' : 'text-muted')}>
          {problem ?? (chosen ? t.rating.score[chosen] : t.rating.once)}
        </p>
      </fieldset>
      <TextField name="rating_comment" label={t.rating.comment} limit={RATING_LIMITS.comment} rows={2} />
    </Form>
  );
}

export function Rating({ order, calls }: { order: TrackedOrderDto; calls: OrderCalls }): ReactNode {
  const t = useMessages('portal');
  const { rating, rating_comment, status } = order;
  if (rating === null) {
    return (
      status === 'completed' && (
        <Panel title={t.rating.ask}>
          <RatingForm calls={calls} />
        </Panel>
      )
    );
  }
  return (
    <Panel title={t.rating.thanks}>
      <div role="img" aria-label={fillIn(t.rating.stars, { score: rating })} className="flex gap-1">
        {SCORES.map((score) => (
          <ScoreStar key={score} lit={score <= rating} size={24} />
        ))}
      </div>
      {rating_comment && <p className="mt-3 whitespace-pre-wrap">{rating_comment}</p>}
    </Panel>
  );
}
