import { Module } from '@nestjs/common';
import { OrderNotices } from './order-notices';

@Module({ providers: [OrderNotices], exports: [OrderNotices] })
export class OrderNoticesModule {}
