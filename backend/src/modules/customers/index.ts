export { AuthCodes } from './codes/auth-codes.service';
export { phoneKey } from './codes/phone-key';
export {
  CreateCustomerDto,
  CustomerDto,
  NestedCustomerDto,
  UpdateCustomerDto,
} from './customers/customer.dto';
export { Customer } from './customers/customer.entity';
export { customerList, nameOfCustomer, nestedCustomerView } from './customers/customer.view';
export { CustomersService } from './customers/customers.service';
export { CustomersModule } from './customers.module';
export { WechatIdentity } from './wechat/wechat-identity.entity';
export { CustomerProfileDto } from './profile/profile.dto';
export { ProfileModule } from './profile/profile.module';
export { Profiles } from './profile/profiles.service';
