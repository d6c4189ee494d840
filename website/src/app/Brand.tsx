import { sizedUrl } from '@app/contract';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSite } from '../api/use-site';
import { paths } from '../lib/paths';

/** A square logo is an emblem, shown beside the name. A wide one already spells the name. */
export function Brand(): ReactElement {
  const { logo, shortName } = useSite();
  const spellsName = logo && logo.width > logo.height * 1.5;
  return (
    <Link to={paths.home} className="flex min-w-0 items-center gap-2.5 text-lg font-bold tracking-tight">
      {spellsName ? (
        // On white in either theme, since most logos are drawn for it.
        <img
          src={sizedUrl(logo.url, 480)}
          width={logo.width}
          height={logo.height}
          alt={shortName}
          className="h-11 w-auto max-w-48 min-w-0 rounded-md bg-white object-contain p-1.5"
        />
      ) : (
        <>
          <img
            src={logo ? sizedUrl(logo.url, 160) : '/favicon.svg'}
            width={34}
            height={34}
            alt=""
            className="size-8.5 shrink-0 rounded-md object-contain"
          />
          <span className="truncate">{shortName}</span>
        </>
      )}
    </Link>
  );
}
