import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuthCodes } from './codes/auth-codes.service';
import { Customer } from './customers/customer.entity';
import { CustomersController } from './customers/customers.controller';
import { CustomersService } from './customers/customers.service';
import { WechatIdentity } from './wechat/wechat-identity.entity';

@Module({
  imports: [TypeOrmModule.forFeature([Customer, WechatIdentity])],
  controllers: [CustomersController],
  providers: [AuthCodes, CustomersService],
  exports: [AuthCodes, CustomersService],
})
export class CustomersModule {}
