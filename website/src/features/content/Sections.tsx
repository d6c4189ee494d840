import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { PublicSectionDto } from '../../api/generated';
import { Picture } from '../../components/Picture';
import { RichText } from '../../components/RichText';

export function sectionId(index: number): string {
  return `section-${index + 1}`;
}

interface Props {
  sections: PublicSectionDto[];
  /** The level of their titles. */
  heading: 'h2' | 'h3';
}

/** A section with a picture takes a row, on alternating sides. Those without share rows as columns. */
export function Sections({ sections, heading: Heading }: Props): ReactElement {
  const pictured = sections.filter(({ picture }) => picture);
  return (
    <div className="flex flex-wrap gap-x-10 gap-y-12 md:gap-y-24">
      {sections.map((section, index) => {
        const { title, body, picture } = section;
        return picture ? (
          <section
            key={index}
            id={sectionId(index)}
            className="grid w-full grid-cols-1 items-center gap-7 md:grid-cols-2 md:gap-12 lg:gap-20"
          >
            <Picture
              picture={picture}
              alt=""
              sizes="(min-width: 1280px) 570px, (min-width: 768px) 46vw, 90vw"
              className={clsx(
                'stage aspect-4/3 w-full rounded-xl object-cover',
                pictured.indexOf(section) % 2 && 'md:order-last',
              )}
            />
            <div>
              <Heading className="mb-5 text-2xl md:text-4xl">{title}</Heading>
              <RichText text={body} className="md:text-lg/[inherit]" />
            </div>
          </section>
        ) : (
          <section
            key={index}
            id={sectionId(index)}
            className="min-w-0 flex-1 basis-80 border-t-2 border-ink pt-6"
          >
            <Heading className="mb-3 text-xl md:text-2xl">{title}</Heading>
            <RichText text={body} className="max-w-3xl" />
          </section>
        );
      })}
    </div>
  );
}
