export type { MediaKind, Reading } from './media-kind';
export { MediaModule } from './media.module';
export { Media } from './media.service';
export { mediaFacts, mediaUrl } from './media.view';
export { FileField, Upload } from './upload';
export { Uploads } from './uploads.decorator';
export { renderSampleArt, renderSampleHall, renderSampleLogo, type SampleMachine } from './sample-art';
