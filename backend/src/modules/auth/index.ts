export { AuthModule } from './auth.module';
export { TwoStep } from './two-step/two-step.service';
