import { PAGE_LIMITS, type SitePage } from '@app/contract';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { Section } from '../../components/Section';
import { BilingualInput } from '../../forms/bilingual-inputs';
import { PictureInput } from './PictureInput';
import { RepeatedInputs } from './RepeatedInputs';
import { text } from './text';

const BLANK_FIGURE = { value: '', value_en: '', label: '', label_en: '' };
const BLANK_SECTION = { title: '', title_en: '', body: '', body_en: '', picture: null };

function Figures(): ReactElement {
  return (
    <Section title={text.figures} hint={text.figuresHint({ max: PAGE_LIMITS.figures })}>
      <RepeatedInputs
        source="figures"
        max={PAGE_LIMITS.figures}
        blank={BLANK_FIGURE}
        nameOf={text.figure}
        addLabel={text.addFigure}
      >
        {(path) => (
          <Box sx={{ display: 'grid', columnGap: 2, gridTemplateColumns: { md: '2fr 3fr' } }}>
            <BilingualInput source={`${path}.value`} label={text.value} limit={PAGE_LIMITS.value} />
            <BilingualInput source={`${path}.label`} label={text.label} limit={PAGE_LIMITS.label} />
          </Box>
        )}
      </RepeatedInputs>
    </Section>
  );
}

export function PageInputs({ name }: { name: SitePage }): ReactElement {
  const illustrated = name !== 'privacy';
  return (
    <>
      <Section title={text.top}>
        <BilingualInput source="title" label={text.title} limit={PAGE_LIMITS.title} />
        <BilingualInput source="lead" label={text.lead} limit={PAGE_LIMITS.lead} rows={2} />
        {illustrated && <PictureInput source="picture" label={text.topPicture} hint={text.topPictureHint} />}
      </Section>
      {illustrated && <Figures />}
      <Section title={text.sections} hint={text[`${name}Sections`]}>
        <RepeatedInputs
          source="sections"
          max={PAGE_LIMITS.sections}
          blank={BLANK_SECTION}
          nameOf={text.section}
          addLabel={text.addSection}
        >
          {(path) => (
            <>
              <BilingualInput source={`${path}.title`} label={text.title} limit={PAGE_LIMITS.title} />
              <BilingualInput
                source={`${path}.body`}
                label={text.body}
                limit={PAGE_LIMITS.body}
                rows={3}
                helperText={text.bodyHint}
              />
              {illustrated && (
                <PictureInput
                  source={`${path}.picture`}
                  label={text.sectionPicture}
                  hint={text.optionalPicture}
                />
              )}
            </>
          )}
        </RepeatedInputs>
      </Section>
    </>
  );
}
