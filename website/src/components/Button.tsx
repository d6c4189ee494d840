import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';

const VARIANTS = {
  primary: 'bg-accent text-white hover:bg-accent-strong',
  outline: 'border border-edge hover:border-ink hover:bg-surface',
  quiet: 'text-muted hover:bg-surface hover:text-ink',
  inverse: 'bg-white text-black hover:bg-white/85 focus-visible:outline-white',
  danger: 'border border-bad text-bad hover:bg-bad/10',
};
const SIZES = { normal: 'min-h-12 px-6', small: 'min-h-10 px-4 text-sm' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For a plain `<a>` or `<label>` that should look like a button. */
export function buttonClass({ variant = 'primary', size = 'normal', className }: Look = {}): string {
  return clsx(
    'inline-flex items-center justify-center gap-2 rounded-md text-center leading-tight font-semibold',
    'transition-colors disabled:opacity-60 [&>svg]:size-[1.15em] [&>svg]:shrink-0',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

export function Button({
  variant,
  size,
  className,
  busy,
  disabled,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      disabled={busy || disabled}
      {...rest}
    >
      {busy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...rest }: Look & LinkProps): ReactElement {
  return <Link className={buttonClass({ variant, size, className })} {...rest} />;
}
