import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Staff } from '../../../common/access';
import { Id } from '../../../common/fields';
import { Returns } from '../../../common/openapi';
import { SeatsDto } from './seats.dto';
import { Seats } from './seats.service';

@ApiTags('seats')
@Controller()
export class SeatsController {
  constructor(private readonly seats: Seats) {}

  @Get('customers/:id/seats')
  @Staff('customers.view_customer')
  @Returns('See a customer’s seats, used and bought, for each software', [SeatsDto])
  listCustomerSeats(@Id() id: number): Promise<SeatsDto[]> {
    return this.seats.ofCustomer(id);
  }

  @Get('seat-shortages')
  @Staff('customers.view_customer')
  @Returns('See who uses more seats than they bought, or has a machine waiting for one', [SeatsDto])
  listSeatShortages(): Promise<SeatsDto[]> {
    return this.seats.lacking();
  }
}
