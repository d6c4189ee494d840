import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { CodeStatusDto, CreateCustomerDto, CustomerDto, UpdateCustomerDto } from './customer.dto';
import { customerList } from './customer.view';
import { CustomersService } from './customers.service';

const ENDS_LOGINS = 'ends the customer’s sessions and unbinds WeChat.';

@ApiTags('customers')
@Controller('customers')
export class CustomersController {
  constructor(private readonly customers: CustomersService) {}

  @Get()
  @Staff('customers.view_customer')
  @ApiList('List customers', CustomerDto, customerList)
  listCustomers(
    @CurrentActor() actor: StaffActor,
    @ListParams(customerList) query: ListQuery,
  ): Promise<Page<CustomerDto>> {
    return this.customers.list(actor, query);
  }

  @Post()
  @Staff('customers.add_customer')
  @Creates('Create a customer', CustomerDto)
  @Fails('record.duplicate')
  createCustomer(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreateCustomerDto,
  ): Promise<Json<CustomerDto>> {
    return this.customers.create(actor, body);
  }

  @Get(':id')
  @Staff('customers.view_customer')
  @Returns('Read a customer', CustomerDto)
  getCustomer(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<CustomerDto>> {
    return this.customers.get(actor, id);
  }

  @Put(':id')
  @Staff('customers.change_customer')
  @Returns('Change a customer', CustomerDto, `A new phone number or auth code ${ENDS_LOGINS}`)
  @Fails('record.duplicate')
  updateCustomer(
    @CurrentActor() actor: StaffActor,
    @Id() id: number,
    @Body() body: UpdateCustomerDto,
  ): Promise<Json<CustomerDto>> {
    return this.customers.update(actor, id, body);
  }

  @Delete(':id')
  @Staff('customers.delete_customer')
  @Deletes('Delete a customer')
  @Fails('record.in_use')
  deleteCustomer(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.customers.remove(actor, id);
  }

  @Post(':id/new_code')
  @Staff('customers.change_customer')
  @Returns('Give a customer a new random auth code', CustomerDto, `It lifts any lock, ${ENDS_LOGINS}`)
  renewCustomerCode(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<CustomerDto>> {
    return this.customers.renewCode(actor, id);
  }

  @Get(':id/code_status')
  @Staff('customers.view_customer')
  @Returns('See whether a customer’s auth code is being guessed or is locked', CodeStatusDto)
  getCustomerCodeStatus(@Id() id: number): Promise<CodeStatusDto> {
    return this.customers.codeStatus(id);
  }

  @Post(':id/unlock_code')
  @Staff('customers.change_customer')
  @Returns('Lift the wait or lock on a customer’s auth code', CodeStatusDto)
  unlockCustomerCode(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<CodeStatusDto> {
    return this.customers.unlockCode(actor, id);
  }
}
