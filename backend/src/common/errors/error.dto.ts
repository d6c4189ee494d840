import { ApiProperty } from '@nestjs/swagger';

export class ErrorDto {
  @ApiProperty({ type: 'integer', example: 400 })
  statusCode: number;

  @ApiProperty({ description: 'The HTTP status text.', example: 'Bad Request' })
  error: string;

  @ApiProperty({ description: 'Stable, for programs to branch on.', example: 'request.invalid' })
  code: string;

  @ApiProperty({ description: 'For people. Follows `Accept-Language`; Chinese by default.' })
  message: string;

  @ApiProperty({
    description: 'Messages by field. A nested field is named by its path, such as `parts.0.name`.',
    type: 'object',
    additionalProperties: { type: 'array', items: { type: 'string' } },
    example: { phone_number: ['该字段是必填项。'] },
  })
  errors: Record<string, string[]>;
}
