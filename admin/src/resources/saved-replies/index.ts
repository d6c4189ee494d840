import QuickreplyOutlined from '@mui/icons-material/QuickreplyOutlined';
import { lazy } from 'react';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ replies: ['常用回复', 'Saved replies'] });
const screens = (): Promise<typeof import('./screens')> => import('./screens');

export const savedReplies: Area = {
  resources: [
    {
      name: 'saved-replies',
      label: text.replies,
      access: 'aftersales.saved_reply',
      list: lazy(async () => ({ default: (await screens()).SavedReplyList })),
      create: lazy(async () => ({ default: (await screens()).SavedReplyCreate })),
      edit: lazy(async () => ({ default: (await screens()).SavedReplyEdit })),
    },
  ],
  menu: [
    {
      group: 'service',
      label: text.replies,
      to: '/saved-replies',
      icon: QuickreplyOutlined,
      access: 'aftersales.change_saved_reply',
    },
  ],
};
