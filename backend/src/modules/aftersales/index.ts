export { AftersalesModule } from './aftersales.module';
