import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { can, CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Reader, readListQuery } from '../../../common/listing';
import { Returns } from '../../../common/openapi';
import { SearchGroupDto, SearchQueryDto } from './search.dto';
import { SEARCHED_LISTS } from './searched-lists';

const HITS = 5;

@ApiTags('search')
@Controller('search')
export class SearchController {
  constructor(private readonly reader: Reader) {}

  @Get()
  @Staff()
  @Returns(
    'Search customers, orders, devices and products at once',
    [SearchGroupDto],
    'One group for each list that the caller may view and that has hits.',
  )
  async searchEverything(
    @CurrentActor() actor: StaffActor,
    @Query() { q }: SearchQueryDto,
  ): Promise<SearchGroupDto[]> {
    const groups = await Promise.all(
      SEARCHED_LISTS.filter(({ permission }) => can(actor, permission)).map(async ({ resource, list }) => {
        const query = readListQuery(list, { q }, actor.locale);
        const hits = (await this.reader.slice(list, query, { offset: 0, limit: HITS + 1 })).parse();
        return { resource, has_more: hits.length > HITS, hits: hits.slice(0, HITS) };
      }),
    );
    return groups.filter(({ hits }) => hits.length > 0);
  }
}
