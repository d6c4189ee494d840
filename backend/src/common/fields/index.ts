export { DeletedDto, DoneDto, Editable, RecordDto, RevisionedDto, Writable } from './dto-shapes';
export {
  BooleanField,
  DateField,
  EmailField,
  EnumField,
  Field,
  IdField,
  InstantField,
  IntegerField,
  ListField,
  NestedField,
  NumberField,
  Shown,
  StringField,
} from './field.decorators';
export { Id } from './id.decorator';
export { checkInput, InputPipe } from './input.pipe';
export * as rules from './rules';
export type { Rule } from './rules';
