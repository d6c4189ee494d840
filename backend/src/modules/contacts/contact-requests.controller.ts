import { Controller, Delete, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../common/access';
import { Id, type DeletedDto } from '../../common/fields';
import type { Json } from '../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../common/listing';
import { Deletes, Returns } from '../../common/openapi';
import { ContactRequestDto } from './contact-request.dto';
import { contactRequestList, contactRequestView } from './contact-request.view';
import { ContactRequestsService } from './contact-requests.service';

@ApiTags('contact-requests')
@Controller('contact-requests')
export class ContactRequestsController {
  constructor(
    private readonly requests: ContactRequestsService,
    private readonly reader: Reader,
  ) {}

  @Get()
  @Staff('contacts.view_request')
  @ApiList('List contact requests', ContactRequestDto, contactRequestList)
  listContactRequests(@ListParams(contactRequestList) query: ListQuery): Promise<Page<ContactRequestDto>> {
    return this.reader.list(contactRequestList, query);
  }

  @Get(':id')
  @Staff('contacts.view_request')
  @Returns('Read a contact request', ContactRequestDto)
  getContactRequest(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<ContactRequestDto>> {
    return this.reader.one(contactRequestView, id, actor.locale);
  }

  @Delete(':id')
  @Staff('contacts.delete_request')
  @Deletes('Delete a contact request', 'The audit log keeps none of the sender’s details.')
  deleteContactRequest(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.requests.remove(actor, id);
  }
}
