import { sizedUrl } from '@app/contract';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSite } from '../api/use-site';
import type { PictureSource } from '../components/Picture';
import { paths } from '../lib/paths';

/** A square logo is an emblem, shown beside the name. A wide one already spells the name. */
function spellsName({ width, height }: PictureSource): boolean {
  return width > height * 1.5;
}

export function emblemUrl(logo: PictureSource | null): string {
  return logo && !spellsName(logo) ? sizedUrl(logo.url, 160) : '/favicon.svg';
}

export function Brand(): ReactElement {
  const { logo, shortName } = useSite();
  return (
    <Link to={paths.home} className="flex min-w-0 items-center gap-2.5 text-lg font-bold tracking-tight">
      {logo && spellsName(logo) ? (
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
            src={emblemUrl(logo)}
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
