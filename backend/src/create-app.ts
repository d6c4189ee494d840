import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from './app.module';
import { Adapter } from './common/http';
import type { Config } from './config';
import { configureApp } from './configure-app';

/** The whole product on an opened and migrated database, not yet listening. */
export async function createApp(config: Config): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(AppModule.with(config), new Adapter(), {
    bodyParser: false,
    abortOnError: false,
    logger: false,
  });
  return configureApp(app);
}
