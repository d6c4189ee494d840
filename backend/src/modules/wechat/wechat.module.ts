import { Module } from '@nestjs/common';
import { AppTokens } from './app-tokens';
import { WechatApi } from './wechat-api';
import { WechatClient } from './wechat-client';

@Module({ providers: [WechatApi, AppTokens, WechatClient], exports: [WechatClient] })
export class WechatModule {}
