export { WechatModule } from './wechat.module';
