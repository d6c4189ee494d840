import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { PublicSectionDto } from '../../api/generated';
import { CARD_SIZES, Picture } from '../../components/Picture';
import { paths } from '../../lib/paths';
import { sectionId } from './Sections';

export function SolutionTiles({ solutions }: { solutions: PublicSectionDto[] }): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-6 md:grid-cols-3">
      {solutions.slice(0, 3).map(({ title, body, picture }, index) => (
        <li key={index} className="tile group">
          {picture && (
            <Picture
              picture={picture}
              alt=""
              sizes={CARD_SIZES}
              className="stage aspect-3/2 w-full object-cover"
            />
          )}
          <div className="p-6">
            <h3 className="flex items-center justify-between gap-3 text-xl">
              <Link to={`${paths.solutions}#${sectionId(index)}`} className="tile-link">
                {title}
              </Link>
              <ArrowRight
                size={20}
                className="shrink-0 text-accent-ink transition-transform group-hover:translate-x-1"
              />
            </h3>
            <p className="mt-2.5 line-clamp-3 text-muted">{body.split('\n')[0]}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
