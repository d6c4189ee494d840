import { FIELD_PROBLEMS, type Wording } from '@app/contract';
import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { isObject, validateSync, type ValidationError } from 'class-validator';
import { invalid, problem, type FieldProblems } from '../errors';

const MAX_DEPTH = 12;

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((member) => isDeeperThan(depth - 1, member));
}

function problemsIn(errors: ValidationError[], path = ''): [string, Wording][] {
  return errors.flatMap(({ property, constraints, children = [] }): [string, Wording][] =>
    constraints?.field
      ? [[path + property, JSON.parse(constraints.field) as Wording]]
      : problemsIn(children, `${path}${property}.`),
  );
}

/** Reads the fields that the DTO declares and drops the rest, so a record can be sent back as it was read. */
export function checkInput<T extends object>(
  dto: Type<T>,
  input: object,
): { value: T; problems?: FieldProblems } {
  const value = plainToInstance(dto, input, { excludeExtraneousValues: true, exposeUnsetFields: false });
  const problems = problemsIn(validateSync(value, { forbidUnknownValues: false }));
  return { value, problems: problems.length > 0 ? Object.fromEntries(problems) : undefined };
}

/** Checks every body and query that is declared with a DTO. */
export class InputPipe implements PipeTransform {
  transform(input: unknown, { type, metatype, data }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || data || !metatype) return input;
    if (!isObject(input)) throw invalid({ body: FIELD_PROBLEMS.notObject });
    const [tooDeep] = Object.entries(input).find(([, member]) => isDeeperThan(MAX_DEPTH, member)) ?? [];
    if (tooDeep !== undefined)
      throw invalid({ [tooDeep]: problem(FIELD_PROBLEMS.tooDeep, { max: MAX_DEPTH }) });
    const { value, problems } = checkInput(metatype as Type<object>, input);
    if (problems) throw invalid(problems);
    return value;
  }
}
