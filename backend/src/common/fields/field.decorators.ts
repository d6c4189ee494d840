import { FIELD_PROBLEMS, type Enumeration, type TextLimit, type Wording } from '@app/contract';
import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Expose, Transform, Type as TransformTo } from 'class-transformer';
import { isObject, ValidateBy, ValidateNested } from 'class-validator';
import * as rules from './rules';

interface FieldOptions {
  /** May be left out. `Writable` and `Editable` set this for the fields that they take over. */
  optional?: boolean;
  nullable?: boolean;
  description?: string;
  example?: unknown;
}

function documented({ optional, ...notes }: FieldOptions, schema: object): PropertyDecorator {
  return ApiProperty({ ...schema, ...notes, required: !optional } as ApiPropertyOptions);
}

function checked(check: rules.Rule['check'], { optional, nullable }: FieldOptions): PropertyDecorator {
  const problemWith = (value: unknown): Wording | undefined => {
    if (value === undefined) return optional ? undefined : FIELD_PROBLEMS.required;
    if (value === null) return nullable ? undefined : FIELD_PROBLEMS.required;
    return check(value);
  };
  return ValidateBy({
    name: 'field',
    validator: {
      validate: (value) => !problemWith(value),
      // class-validator carries one string, and the caller's language is not known here.
      defaultMessage: (field) => JSON.stringify(problemWith(field?.value)),
    },
  });
}

/** Documents, reads and checks a field by one rule. */
export function Field(
  rule: rules.Rule,
  options: FieldOptions = {},
  schema: object = rule.schema,
): PropertyDecorator {
  const read = (value: unknown): unknown => {
    // A form has only text, and Swagger UI spells null out.
    const isNull = value === null || value === '' || (value === 'null' && rule.schema.type !== 'string');
    if (options.nullable && isNull) return null;
    return rule.tidy && value !== undefined ? rule.tidy(value) : value;
  };
  return applyDecorators(
    documented(options, schema),
    Expose(),
    // Told no type, class-transformer walks the value first and takes its `constructor` member for one.
    TransformTo(() => Object),
    Transform(({ obj, key }) => read((obj as Record<string, unknown>)[key])),
    checked(rule.check, options),
  );
}

export function StringField(
  limit: TextLimit,
  { format, ...options }: FieldOptions & { format?: rules.TextFormat } = {},
): PropertyDecorator {
  return Field(rules.text(limit, format), options);
}

export function EnumField(enumeration: Enumeration, options?: FieldOptions): PropertyDecorator {
  return Field(rules.choice(enumeration), options, { enum: enumeration.values, enumName: enumeration.name });
}

export const IntegerField = (bounds: rules.Bounds, options?: FieldOptions): PropertyDecorator =>
  Field(rules.integer(bounds), options);
export const NumberField = (bounds: rules.Bounds, options?: FieldOptions): PropertyDecorator =>
  Field(rules.number(bounds), options);
export const ListField = (item: rules.Rule, max: number, options?: FieldOptions): PropertyDecorator =>
  Field(rules.list(item, max), options);
export const IdField = (options?: FieldOptions): PropertyDecorator => Field(rules.id(), options);
export const BooleanField = (options?: FieldOptions): PropertyDecorator => Field(rules.boolean(), options);
export const EmailField = (options?: FieldOptions): PropertyDecorator => Field(rules.email(), options);
export const DateField = (options?: FieldOptions): PropertyDecorator => Field(rules.date(), options);
export const InstantField = (options?: FieldOptions): PropertyDecorator => Field(rules.instant(), options);

/** Another DTO or, with `maxItems`, a list of them. */
export function NestedField(
  dto: Type,
  { maxItems, ...options }: FieldOptions & { maxItems?: number } = {},
): PropertyDecorator {
  const one: rules.Rule = {
    schema: {},
    check: (value) => (isObject(value) ? undefined : FIELD_PROBLEMS.notObject),
  };
  return applyDecorators(
    documented(options, maxItems ? { type: [dto], maxItems } : { type: dto }),
    Expose(),
    TransformTo(() => dto),
    checked((maxItems ? rules.list(one, maxItems) : one).check, options),
    ValidateNested({ validateIf: (_, value) => value !== null && value !== undefined }),
  );
}

type Scalar = 'string' | 'integer' | 'number' | 'boolean';

/** A field that is only ever sent, never taken. */
export function Shown(type: Scalar | Type | [Scalar | Type], options: FieldOptions = {}): PropertyDecorator {
  return documented(options, Array.isArray(type) ? { type: type[0], isArray: true } : { type });
}
