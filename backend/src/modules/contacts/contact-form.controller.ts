import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Public, type VisitorActor } from '../../common/access';
import type { Json } from '../../common/http';
import { Creates, Fails } from '../../common/openapi';
import { ContactRequestDto, CreateContactRequestDto } from './contact-request.dto';
import { ContactRequestsService } from './contact-requests.service';

@ApiTags('public-contacts')
@Controller('contact-requests')
export class ContactFormController {
  constructor(private readonly requests: ContactRequestsService) {}

  @Post()
  @Public()
  @Creates('Ask to be contacted', ContactRequestDto)
  @Fails('request.too_fast')
  createContactRequest(
    @CurrentActor() actor: VisitorActor,
    @Body() body: CreateContactRequestDto,
  ): Promise<Json<ContactRequestDto>> {
    return this.requests.create(actor, body);
  }
}
