export { AuthCodes } from './codes/auth-codes.service';
export { phoneKey } from './codes/phone-key';
export { CreateCustomerDto, NestedCustomerDto } from './customers/customer.dto';
export { Customer } from './customers/customer.entity';
export { customerList, nameOfCustomer, nestedCustomerView } from './customers/customer.view';
export { CustomersModule } from './customers.module';
export { CustomerProfileDto } from './profile/profile.dto';
export { ProfileModule } from './profile/profile.module';
export { Profiles } from './profile/profiles.service';
