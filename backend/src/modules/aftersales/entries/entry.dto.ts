import { SENDER, type Sender } from '@app/contract';
import { BooleanField, EnumField, IdField, RevisionedDto, Shown } from '../../../common/fields';
import { UserDto } from '../../users';

export class EntryDto extends RevisionedDto {
  @IdField({ description: 'The order’s id. It cannot be changed.', example: 1 })
  after_sales_order: number;

  @Shown('string', { example: '20261001-0042' })
  as_order_order_number: string;

  @IdField({ nullable: true, description: 'Who did the work. By default, the caller.', example: null })
  operator_id: number | null;

  @Shown(UserDto, { nullable: true })
  operator: UserDto | null;
}

export class SharedEntryDto extends EntryDto {
  @EnumField(SENDER)
  sender: Sender;

  @BooleanField({
    description: 'Whether the customer sees it. What staff add is internal by default.',
    example: false,
  })
  is_public: boolean;
}
