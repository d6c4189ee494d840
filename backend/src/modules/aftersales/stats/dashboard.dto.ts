import { ApiProperty } from '@nestjs/swagger';
import { DateField, Shown } from '../../../common/fields';

export class DashboardQuery {
  @DateField({ optional: true, description: 'The first day on which the orders were opened.' })
  from?: string;

  @DateField({ optional: true, description: 'The last day, included.' })
  to?: string;
}

export type OrderFilter = Record<string, string | number | boolean>;

export class FigureDto {
  @Shown('integer', { description: 'How many orders the figure rests on.' })
  count: number;

  @ApiProperty({
    type: 'object',
    additionalProperties: { oneOf: [{ type: 'string' }, { type: 'integer' }, { type: 'boolean' }] },
    description: 'The `filter` of the order list that gives exactly those orders.',
    example: { created_from: '2026-10-01', status: 'completed' },
  })
  filter: OrderFilter;
}

export class AverageDto extends FigureDto {
  @Shown('number', { nullable: true, description: 'Null when there is nothing to measure.' })
  value: number | null;
}

export class NamedFigureDto extends FigureDto {
  @Shown('string')
  name: string;
}

class EngineerLoadDto extends NamedFigureDto {
  @Shown(FigureDto, { description: 'Those of them that are still open.' })
  open: FigureDto;
}

export class DashboardDto {
  @Shown(FigureDto)
  opened: FigureDto;

  @Shown(FigureDto)
  completed: FigureDto;

  @Shown(FigureDto)
  still_open: FigureDto;

  @Shown(FigureDto)
  overdue: FigureDto;

  @Shown(AverageDto, { description: 'Mean working hours to the first response, pauses left out.' })
  response_hours: AverageDto;

  @Shown(AverageDto, { description: 'Mean working hours to completion, pauses left out.' })
  resolution_hours: AverageDto;

  @Shown(AverageDto, {
    description: 'The share, from 0 to 1, of measured completions that met their target.',
  })
  on_time_share: AverageDto;

  @Shown(FigureDto, { description: 'The completions that missed their target.' })
  late: FigureDto;

  @Shown(AverageDto, { description: 'The mean rating, from 1 to 5.' })
  rating: AverageDto;

  @Shown([EngineerLoadDto], { description: 'Busiest first. An order counts for each of its assignees.' })
  by_engineer: EngineerLoadDto[];

  @Shown([NamedFigureDto], { description: 'Orders that name a machine of a known model, most first.' })
  by_model: NamedFigureDto[];

  @Shown([NamedFigureDto])
  by_category: NamedFigureDto[];
}
