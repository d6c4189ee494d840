export { WechatClient, type WechatUser } from './wechat-client';
export { WechatError } from './wechat-error';
export { WechatModule } from './wechat.module';
