import QuickreplyOutlined from '@mui/icons-material/QuickreplyOutlined';
import { screenOnDemand } from '../../components/on-demand';
import { defineText } from '../../i18n/text';
import type { Area } from '../../lib/area';

const text = defineText({ replies: ['常用回复', 'Saved replies'] });

export const savedReplies: Area = {
  resources: [
    {
      name: 'saved-replies',
      label: text.replies,
      access: 'aftersales.saved_reply',
      list: screenOnDemand(() => import('./SavedReplyList')),
      create: screenOnDemand(() => import('./SavedReplyCreate')),
      edit: screenOnDemand(() => import('./SavedReplyEdit')),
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
