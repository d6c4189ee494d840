import { writeFile } from 'node:fs/promises';
import { NestFactory } from '@nestjs/core';
import { AppModule } from './app.module';
import { randomToken } from './common/crypto';
import { buildDocument } from './common/openapi';
import { loadConfig } from './config';
import { API_PREFIX } from './configure-app';

/** A preview builds no provider, so this needs no database. */
async function writeDocument(file: string): Promise<void> {
  const app = await NestFactory.create(AppModule.with(loadConfig({ APP_SECRET: randomToken() })), {
    preview: true,
    logger: ['error'],
  });
  app.setGlobalPrefix(API_PREFIX);
  await writeFile(file, `${JSON.stringify(buildDocument(app), null, 2)}\n`);
}

void writeDocument(process.argv[2] ?? 'openapi/openapi.json');
