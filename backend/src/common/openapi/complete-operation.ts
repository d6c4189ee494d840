import { STATUS_CODES } from 'node:http';
import { ERRORS, type ErrorCode } from '@app/contract';
import { getSchemaPath, type OperationObject, type SecurityRequirementObject } from '@nestjs/swagger';
import { ACCESS_EXTENSION, type AccessRule } from '../access';
import { ErrorDto } from '../errors';
import { ERRORS_EXTENSION, IDEMPOTENT_EXTENSION } from './call.decorators';

export type Operation = OperationObject & {
  [ACCESS_EXTENSION]?: AccessRule;
  [ERRORS_EXTENSION]?: ErrorCode[];
  [IDEMPOTENT_EXTENSION]?: boolean;
};

const SECURITY: Record<AccessRule['audience'], SecurityRequirementObject[]> = {
  public: [],
  staff: [{ apiToken: [] }, { staffSession: [] }],
  customer: [{ customerToken: [] }],
  device: [{ device: [] }],
};

function whoMayCall(rule: AccessRule): string {
  if (rule.audience !== 'staff') {
    return { public: 'anyone', customer: 'a customer', device: 'an activated machine' }[rule.audience];
  }
  if (!rule.permission) return 'any member of staff';
  if (rule.permission === 'any') return 'staff in any role';
  return rule.permission === 'superuser' ? 'a superuser' : `staff with \`${rule.permission}\``;
}

function errorsOf(operation: Operation, method: string, path: string, rule: AccessRule): ErrorCode[] {
  const takesInput =
    operation.requestBody ?? operation.parameters?.some((each) => 'in' in each && each.in === 'query');
  const usual: [unknown, ErrorCode][] = [
    [takesInput, 'request.invalid'],
    [rule.audience !== 'public', 'access.unauthenticated'],
    [rule.audience === 'staff' && rule.permission, 'access.forbidden'],
    [rule.audience === 'staff' && method !== 'get', 'access.csrf'],
    [path.includes('{'), 'record.not_found'],
    [method === 'put', 'record.stale'],
    [operation[IDEMPOTENT_EXTENSION], 'request.key_reused'],
  ];
  return [
    ...new Set([
      ...usual.flatMap(([applies, code]) => (applies ? [code] : [])),
      ...(operation[ERRORS_EXTENSION] ?? []),
    ]),
  ];
}

/** "Try it out" fills in every example, which would send a list filters that nobody chose. */
function moveExamplesToText({ parameters = [] }: Operation): void {
  for (const parameter of parameters) {
    if (!('in' in parameter) || parameter.required) continue;
    const { example = parameter.example as unknown, ...schema } = parameter.schema as { example?: unknown };
    if (example === undefined) continue;
    const description = `${parameter.description ?? ''} Such as \`${example as string}\`.`.trim();
    Object.assign(parameter, { schema, description, example: undefined });
  }
}

/** Adds what follows from a route's declarations: who may call it, how, and what it can answer. */
export function completeOperation(operation: Operation, method: string, path: string): void {
  const rule = operation[ACCESS_EXTENSION];
  if (!rule) return;
  moveExamplesToText(operation);
  operation.security = SECURITY[rule.audience];
  operation.description = [operation.description, `Caller: ${whoMayCall(rule)}.`]
    .filter(Boolean)
    .join('\n\n');

  const codes = errorsOf(operation, method, path, rule);
  for (const status of new Set(codes.map((code) => ERRORS[code].status))) {
    const causes = codes
      .filter((code) => ERRORS[code].status === status)
      .map((code) => `- \`${code}\`: ${ERRORS[code].message.en}`);
    operation.responses[status] = {
      description: [STATUS_CODES[status], ...causes].join('\n'),
      content: { 'application/json': { schema: { $ref: getSchemaPath(ErrorDto) } } },
    };
  }
  if (operation[IDEMPOTENT_EXTENSION]) {
    (operation.parameters ??= []).push({
      name: 'Idempotency-Key',
      in: 'header',
      required: false,
      description: 'Any unique text. For a day, a repeat returns the record first made.',
      schema: { type: 'string' },
    });
  }
  operation[ERRORS_EXTENSION] = operation[IDEMPOTENT_EXTENSION] = undefined;
}
