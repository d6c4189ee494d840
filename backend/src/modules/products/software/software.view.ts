import { ENCRYPTION } from '@app/contract';
import { byEnum, byFlag, columnsOf, defineList, defineView } from '../../../common/listing';
import { matching } from '../../../common/search';
import type { SoftwareDto, SoftwareNameDto } from './software.dto';

const softwareNameView = defineView<SoftwareNameDto>({
  table: 'product_software',
  alias: 'sw',
  fields: columnsOf('sw', ['id', 'name', 'version', 'is_active']),
});

export const softwareView = defineView<SoftwareDto>({
  ...softwareNameView,
  fields: {
    ...softwareNameView.fields,
    ...columnsOf('sw', ['description', 'encryption', 'revision', 'created_at']),
  },
});

const search = matching('sw.search_text');
const is_active = byFlag('sw.is_active', 'Active software.');

export const softwareList = defineList(softwareView, {
  search,
  sort: ['name', 'version', 'encryption', 'is_active'],
  filters: { is_active, encryption: byEnum('sw.encryption', ENCRYPTION) },
});

export const softwareNameList = defineList(softwareNameView, {
  search,
  sort: ['name'],
  filters: { is_active },
});

export const publicSoftwareList = defineList(defineView({ ...softwareNameView, where: 'sw.is_active' }), {
  sort: ['name'],
});
