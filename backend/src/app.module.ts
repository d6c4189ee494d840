import { Module, type DynamicModule } from '@nestjs/common';
import { CommonModule } from './common/common.module';
import { JobsModule } from './common/jobs';
import { StorageModule } from './common/storage';
import { ConfigModule, type Config } from './config';
import { DatabaseModule } from './database';
import { HealthController } from './health.controller';
import { AftersalesModule } from './modules/aftersales';
import { AuthModule } from './modules/auth';
import { CalendarModule } from './modules/calendar';
import { ContactsModule } from './modules/contacts';
import { CustomersModule } from './modules/customers';
import { DevicesModule } from './modules/devices';
import { MediaModule } from './modules/media';
import { NotificationsModule } from './modules/notifications';
import { backUpBeforeMigration, OperationsModule } from './modules/operations';
import { OverviewModule } from './modules/overview';
import { ProductsModule } from './modules/products';
import { SiteModule } from './modules/site';
import { SpreadsheetsModule } from './modules/spreadsheets';
import { UsersModule } from './modules/users';

@Module({
  imports: [
    DatabaseModule.with(backUpBeforeMigration),
    CommonModule,
    JobsModule,
    StorageModule,
    // Routes match in this order, and `/customers/export/` must be tried before `/customers/{id}/`.
    SpreadsheetsModule,
    AftersalesModule,
    AuthModule,
    UsersModule,
    CustomersModule,
    DevicesModule,
    ProductsModule,
    MediaModule,
    ContactsModule,
    CalendarModule,
    NotificationsModule,
    SiteModule,
    OverviewModule,
    OperationsModule,
  ],
  controllers: [HealthController],
})
export class AppModule {
  static with(config: Config): DynamicModule {
    return { module: AppModule, imports: [ConfigModule.forRoot(config)] };
  }
}
