import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes } from '../../../common/openapi';
import { ApiTokenDto, CreateApiTokenDto, NewApiTokenDto } from './api-token.dto';
import { apiTokenList } from './api-token.view';
import { ApiTokensService } from './api-tokens.service';

@ApiTags('api-tokens')
@Controller('api-tokens')
export class ApiTokensController {
  constructor(private readonly tokens: ApiTokensService) {}

  @Get()
  @Staff()
  @ApiList('List your API tokens', ApiTokenDto, apiTokenList)
  listApiTokens(
    @CurrentActor() actor: StaffActor,
    @ListParams(apiTokenList) query: ListQuery,
  ): Promise<Page<ApiTokenDto>> {
    return this.tokens.list(actor, query);
  }

  @Post()
  @Staff()
  @Creates(
    'Create an API token',
    NewApiTokenDto,
    'It may do what you may, and ends when your password is changed.',
    { once: false },
  )
  createApiToken(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateApiTokenDto,
  ): Promise<NewApiTokenDto> {
    return this.tokens.create(actor, body);
  }

  @Delete(':id')
  @Staff()
  @Deletes('Revoke one of your API tokens')
  deleteApiToken(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.tokens.remove(actor, id);
  }
}
