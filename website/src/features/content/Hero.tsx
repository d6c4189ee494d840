import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { PublicPageDto } from '../../api/generated';
import { Picture } from '../../components/Picture';
import { Beam } from './Beam';

/** Below the text on a phone, and beside it on a desk, so that no picture can make the text hard to read. */
const BACKDROP =
  'aspect-16/10 w-full object-cover mask-t-from-70% lg:absolute lg:inset-y-0 lg:end-0 lg:aspect-auto lg:h-full lg:w-[58%] lg:mask-t-from-100% lg:mask-l-from-65%';

/** Chinese may break between any two characters. This makes a headline break at its punctuation first. */
function Phrases({ text }: { text: string }): ReactElement[] {
  return text.split(/(?<=[，。：；！？])/).map((phrase, index) => (
    <span key={index} className="inline-block max-w-full">
      {phrase}
    </span>
  ));
}

function Figures({ figures }: Pick<PublicPageDto, 'figures'>): ReactElement {
  return (
    <div className="border-t border-line">
      <dl className="wrap grid grid-cols-2 gap-x-6 gap-y-7 py-8 md:auto-cols-fr md:grid-flow-col md:grid-cols-none md:py-10">
        {figures.map(({ value, label }, index) => (
          <div
            key={index}
            className="flex flex-col-reverse justify-end border-s-2 border-accent ps-4 md:ps-5"
          >
            <dt className="mt-1 text-sm text-muted">{label}</dt>
            <dd className="text-2xl font-bold tracking-tight md:text-4xl">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface Props {
  page: PublicPageDto;
  large?: boolean;
  children?: ReactNode;
}

export function Hero({ page: { title, lead, picture, figures }, large, children }: Props): ReactElement {
  return (
    <header className="night border-b border-line bg-page">
      <div className="relative mx-auto max-w-[120rem] overflow-hidden">
        <div
          className={clsx(
            'wrap relative z-10 grid items-center pt-12 pb-5 lg:py-20',
            large ? 'lg:min-h-152' : 'lg:min-h-128',
          )}
        >
          <div className="min-w-0 lg:w-[46%]">
            <div className="mb-6 h-1 w-10 bg-accent" />
            <h1 className={clsx('text-4xl md:text-5xl', large && 'xl:text-6xl')}>
              <Phrases text={title} />
            </h1>
            {lead && <p className="mt-5 max-w-lg text-muted md:text-lg/[inherit]">{lead}</p>}
            {children && <div className="mt-9 flex flex-wrap gap-3 max-sm:*:grow">{children}</div>}
          </div>
        </div>
        {picture ? (
          <Picture
            picture={picture}
            alt=""
            sizes="(min-width: 1024px) 68vw, 100vw"
            eager
            className={BACKDROP}
          />
        ) : (
          <Beam className={BACKDROP} />
        )}
      </div>
      {figures.length > 0 && <Figures figures={figures} />}
    </header>
  );
}
